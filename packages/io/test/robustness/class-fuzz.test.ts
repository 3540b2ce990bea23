import assert from "node:assert/strict";
import { newSet } from "@wordtangle/core";
import type { Library } from "../../src/library/index.ts";
import {
  markbookCsv,
  practiceCsv,
  readFormLink,
  readRegister,
  readResultsText,
} from "../../src/results/index.ts";
import {
  namesToTap,
  PracticeInbox,
  readClassBook,
  saveClass,
  wordsToLearn,
} from "../../src/results/internal.ts";
import { encodeSetCode, findResults, readSetCode } from "../../src/sets/index.ts";
import { shelf } from "../library.ts";
import { frozen } from "../sets.ts";
import { cafe } from "../stores.ts";
import { fuzz, fuzzText, outcomeOf } from "./fuzzing.ts";
import { mutateEncoding, mutateJson, mutateText, UNSAFE } from "./mutate.ts";

const REGISTERS = [
  "1. Zoë Ray\n2. Benjamin Ross = Benny\n3. Sam Black\n4. Sam Brown",
  'Class 4B\nSurname\tFirst name\tEmail\nRuiz\tAna\ta@b.example\n"O\'Neil"\tŁucja\tl@b.example',
  'sep=;\nNom;Prénom\nÇelik;Ayşe\n"Li; Jr";明',
  "Ruiz, Ana",
  "Al",
];

fuzzText(
  "register",
  50_000,
  (dice) => mutateText(dice.pick(REGISTERS), dice),
  readRegister,
  async (register) => {
    assert.doesNotMatch(register.pupils.join(), UNSAFE);
    const { library } = shelf();
    await saveClass(library, "4B", register);
    assert.deepEqual((await library.classes.all())[0]!.pupils, register.pupils);
    const names = namesToTap(register);
    assert.equal(
      readSetCode(encodeSetCode(newSet([cafe()], { names }))).names!.length,
      names.length,
    );
  },
);

const FORMS = [
  "https://forms.example/d/e/1FAI/viewform?usp=pp_url&entry.11=name&entry.22=code",
  `https://forms.example/Pages/ResponsePage.aspx?id=a-b_c&r${"0f".repeat(16)}=x`,
];

fuzzText(
  "link of a form",
  50_000,
  (dice) => mutateText(dice.pick(FORMS), dice),
  readFormLink,
  ({ link, host }) => {
    assert.equal(new URL(link).origin, `https://${host}`);
    assert.equal(readSetCode(encodeSetCode(newSet([cafe()], { form: link }))).form, link);
  },
);

const CODES: string[] = JSON.parse(frozen("results-v2.json")).results;
const SHEET = ["Time,Name,Code", ...CODES.map((code) => `12:00,"Zoë",${code}`)].join("\r\n");

fuzz("form's spreadsheet", 30_000, async (dice) => {
  const bytes = Buffer.from(mutateEncoding(mutateText(SHEET, dice), dice));
  const { results, problems } = findResults(await readResultsText(bytes, "form.csv"));
  assert(results.every(({ code }) => CODES.includes(code)));
  return problems.length > 0 ? "refused" : "read";
});

/** A library with a class, a result of Practice, and lists of version 2. */
const SCHOOL = shelf();
for (const backup of [
  JSON.parse(frozen("classes-v2.json")).backup,
  JSON.parse(frozen("young-readers-v2.json")).backup,
  frozen("library-v2.jsonl"),
]) {
  await SCHOOL.library.restore(backup);
}
await new PracticeInbox(SCHOOL.library).file(frozen("practice-result-r2.txt"));
const LINES = (await SCHOOL.library.backUp()).text.trim().split("\n");

/** All that a teacher can be shown of a library's classes and practice, which must be safe to show. */
async function shownBy(library: Library) {
  const shown = [practiceCsv(await new PracticeInbox(library).tables())];
  for (const { id, name } of await library.classes.all()) {
    const book = (await readClassBook(library, id))!;
    const words = book.pupils.flatMap((pupil) => wordsToLearn(book, pupil));
    shown.push(name, markbookCsv(book), ...words.map(({ text, wrote }) => text + wrote));
  }
  assert.doesNotMatch(shown.join().replaceAll("\r\n", ""), UNSAFE);
  return shown;
}

fuzz("version 2 backup", 20_000, async (dice) => {
  const at = dice.oneIn(3) ? LINES.length - 1 : dice.below(LINES.length);
  const text = LINES.with(at, mutateJson(LINES[at]!, dice)).join("\n");
  const [{ library }, copy] = [shelf(), shelf().library];
  let isWhole = false;
  await outcomeOf(
    text,
    () => library.restore(text),
    async ({ problems }) => {
      for (const { message } of problems) assert.doesNotMatch(message, UNSAFE);
      isWhole = problems.length === 0;
      for (const { id } of await library.lists()) assert(await library.open(id).read());
      assert.deepEqual((await copy.restore((await library.backUp()).text)).problems, []);
      assert.deepEqual(await shownBy(copy), await shownBy(library));
    },
  );
  return isWhole ? "read" : "refused";
});

const WHOLE = await shownBy(SCHOOL.library);
const STORED = [...SCHOOL.files].filter(([key]) => !/^(?:lists|sources)\//.test(key));

fuzz("store of classes and results", 20_000, async (dice) => {
  const [key, text] = dice.pick(STORED);
  const { library } = shelf(new Map(SCHOOL.files).set(key, mutateJson(text, dice)));
  const shown = await shownBy(library);
  // One damaged entry must not keep any list from being restored.
  const restored = await shelf().library.restore((await library.backUp()).text);
  assert.equal(restored.added, (await library.lists()).length);
  return shown.join() === WHOLE.join() ? "read" : "refused";
});
