// Opening a long list with a long log against a new one, and what a forgetful learner learns.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { localDate, type PracticeEntry, SeededRandom } from "@wordtangle/core";
import { folderStore } from "@wordtangle/io/node";
import { SavedPractice } from "@wordtangle/io/practice";
import { madeUpWords } from "../../core/test/learner.ts";
import { StoredLog } from "../src/progress/practice-store/pieces.ts";
import { PracticeStore } from "../src/progress/practice-store/store.ts";
import { simulate } from "../test/forgetful.ts";
import { medians, timed, verdict } from "./timing.ts";

const CLI = fileURLToPath(new URL("../../../apps/cli/dist/cli.js", import.meta.url));
const DAY = 86_400_000;
const root = mkdtempSync(join(tmpdir(), "wordtangle-bench-"));
// The variable adds about 200 ms to every process, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/** A home with a list in practice. Its log has 60 attempts a day, up to yesterday. */
async function practising(words: number, attempts: number) {
  const home = mkdtempSync(join(root, "home-"));
  const [file, list] = [join(home, "list.csv"), madeUpWords(words)];
  writeFileSync(file, `word,clue\n${list.map(({ text, clue }) => `${text},${clue}\n`).join("")}`);
  const options = { env: { ...env, WORDTANGLE_HOME: home }, input: "", stdio: "pipe" } as const;
  const command = (...args: string[]) =>
    execFileSync(process.execPath, [CLI, "practise", ...args], options);
  command(file);
  const store = folderStore(home);
  const { id } = (await new SavedPractice(store).lists())[0]!;
  const random = new SeededRandom("attempts");
  const entries = Array.from({ length: attempts }, (_, at): PracticeEntry[] => {
    const time = Date.now() - Math.ceil((attempts - at) / 60) * DAY + 2 * (at % 60);
    const entry = { word: list[at % words]!.text, day: localDate(time) };
    const event = random.getRandomInteger(6) ? "right" : "wrong";
    return [
      { ...entry, time, event: "planned" },
      { ...entry, time: time + 1, event },
    ];
  });
  // As many pieces as folding would leave, with the two lower levels half full.
  const log = new StoredLog(new PracticeStore(store), id);
  for (let left = entries.length; left > 0; left = entries.length) {
    const level = left > 16 * 32 + 16 ? 2 : left > 16 ? 1 : 0;
    const spare = left - [0, 16, 16 * 32 + 16][level]!;
    await log.write(entries.splice(0, Math.min(32 ** level, spare)).flat(), level);
  }
  const open = async () => (await new SavedPractice(store).open(id))!.session.getView();
  await open();
  const forget = () => rmSync(join(home, "practice/summaries"), { recursive: true, force: true });
  return { open, forget, kept: () => command(), byPath: () => command(file) };
}

try {
  const both = [await practising(30, 0), await practising(3_000, 30_000)];
  const name = "3,000 words and 30,000 attempts against 30 new words";
  const times = (task: "open" | "kept" | "byPath") =>
    medians(
      11,
      both.map((each) => timed(each[task])),
    );
  verdict(`practise LIST, ${name}`, await times("byPath"), 2);
  verdict(`practise, ${name}`, await times("kept"), 2);
  verdict(`The opening alone, in a warm process, ${name}`, await times("open"));
  const { open, forget } = both[1]!;
  const replay = async () => {
    forget();
    return timed(open)();
  };
  verdict("Opening with no summary against with one", await medians(3, [timed(open), replay]));
} finally {
  rmSync(root, { recursive: true });
}

for (const [learner, grasp] of Object.entries({
  slow: 0.5,
  middling: 1,
  quick: 4,
  "very quick": 16,
})) {
  const { attempts, longestWait, practice, baseline } = simulate("1", grasp);
  console.log(
    `A ${learner} learner: ${attempts} attempts, and a word waited ${longestWait} sessions at most`,
  );
  console.table({ practice, baseline });
}
