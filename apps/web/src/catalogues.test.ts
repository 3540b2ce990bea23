import {
  type InputError,
  type Message,
  message,
  requireAnagrams,
  translate,
} from "@wordtangle/core";
import { describe, expect, it } from "vitest";
import { clashesIn, faultsIn } from "../build/languages/check.ts";
import { readEnglish } from "../build/languages/english.ts";
import { compile } from "../build/languages/plugin.ts";
import { formatPo, languageTags, parsePo, readLanguage } from "../build/languages/po.ts";
import { parse } from "../build/languages/source.ts";
import { updated } from "../build/languages/update.ts";
import { wordingOf } from "./ui/catalogue.ts";

describe("the catalogues", () => {
  const { sentences, faults } = readEnglish();

  it("can hold every sentence in the source", () => {
    expect([...faults, ...clashesIn(sentences)]).toEqual([]);
  });

  it.each(languageTags())("are complete in %s (if not, see docs/translating.md)", (tag) => {
    expect(faultsIn(tag, readLanguage(tag), sentences)).toEqual([]);
  });
});

describe("a small app", () => {
  const english = (hint = "Go") =>
    readEnglish([
      parse(
        "apps/web/src/games/board.ts",
        `t("New"); t("Word {round}"); t("Open|a file"); tn("1 word", "{count} words", { count });
        type Way = "up" | "far-left";
        interface BoardMessages { "board.hint": { way: Way; tiles: number } }
        declare module "core" { interface Messages extends BoardMessages {} }
        message("board.hint", { way, tiles }, \`${hint} \${way} by \${tiles}.\`);`,
      ),
      parse("apps/web/src/screens/create/list.ts", 't("New"); t("List");'),
    ]).sentences.filter(({ part }) => part !== "paper");
  const empty = parsePo("");
  const languageOf = (text: string) => ({
    playing: parsePo(text),
    spelling: empty,
    teaching: empty,
    paper: empty,
  });
  const faulty = languageOf(`
msgid "Old"
msgstr "Старе"

msgid "Word {round}"
msgstr "Слово {rund}"

msgctxt "a file"
msgid "Open"
msgstr "Відкрити {файл"

msgid "{count} words"
msgstr "{count, plural, one {одне слово} few {# слова} other {# слова}}"

msgctxt "message board.hint"
msgid "Go {way} by {tiles}."
msgstr "{way, select, up {Вгору} other {Кудись}}"`);

  it("has each fault in a language named, with its file and entry", () => {
    expect(faultsIn("uk", faulty, english()).map((it) => it.split("languages/")[1])).toEqual([
      'playing/uk.po: "New" is missing.',
      'playing/uk.po: "Word {round}" has the unknown value {rund}.',
      'playing/uk.po: "Word {round}" lacks the value {round}.',
      expect.stringContaining('"Open|a file" is not valid ICU'),
      'playing/uk.po: "{count} words" lacks the plural form "many".',
      'playing/uk.po: "{count} words" lacks the value {count}.',
      'playing/uk.po: "message board.hint" lacks the case "far_left".',
      'playing/uk.po: "message board.hint" lacks the value {tiles}.',
      'playing/uk.po: "Old" is not used.',
      'teaching/uk.po: "List" is missing.',
    ]);
  });

  it("is brought up to date, and builds with only the translations that hold", () => {
    const given = (id: string) => (id === "List" ? "Список" : undefined);
    const language = updated("uk", faulty, english("Step"), given);
    const playing = parsePo(formatPo(language.playing));
    expect(playing.entries.map(({ msgid }) => msgid).sort()).toEqual([
      "New",
      "Open",
      "Step {way} by {tiles}.",
      "Word {round}",
      "{count} words",
    ]);
    expect(faultsIn("uk", { ...language, playing }, english("Step")).join()).toContain(
      '"message board.hint" has new English',
    );
    const { phrases, messages } = compile(playing);
    expect([Object.keys(phrases).length, messages]).toEqual([2, {}]);
    expect(Object.values(compile(language.teaching).phrases)).toEqual(["Список"]);
  });
});

describe("a message's values", () => {
  const { playing, spelling, teaching } = readLanguage("de");
  const { catalogue } = wordingOf("de", [playing, spelling, teaching].map(compile));
  const offGrid = message("move.off-grid", {}, "");
  const cell = { row: 0, column: 2, place: 1, letter: "A" };

  it.each<[Message, string]>([
    [
      message("move.ambiguous-letter", { letter: "A", directions: ["north", "east", "west"] }, ""),
      "Welches A: oben, rechts oder links?",
    ],
    [
      message("thread.hint", { ...cell, clue: 0 }, ""),
      "Tipp: Buchstabe 1 von Antwort 1 ist das A in Zeile 1, Spalte 3.",
    ],
    [
      message("thread.hint", { ...cell, clue: null }, ""),
      "Tipp: Buchstabe 1 des Fadens ist das A in Zeile 1, Spalte 3.",
    ],
    [
      message(
        "input.out-of-range",
        { quantity: "words-per-game", value: 0, least: 1, most: 9 },
        "",
      ),
      "Die Zahl der Wörter pro Spiel muss eine ganze Zahl von 1 bis 9 sein, nicht 0.",
    ],
    [
      message(
        "file.problems",
        { file: "C:\\x41{a}", problems: [3, null].map((line) => ({ ...offGrid, line })) },
        "",
      ),
      "C:\\x41{a}:3: Dort endet das Gitter.\nC:\\x41{a}: Dort endet das Gitter.",
    ],
  ])("are worded by the catalogue: %#", (said, german) => {
    expect(translate(said, catalogue)).toBe(german);
  });

  it("give the letters that two words do not share as one list", () => {
    const german =
      "„haus“ und „hose“ sind keine Anagramme: Sie unterscheiden sich in a, u, o und e.";
    expect(() => requireAnagrams("haus", "hose")).toThrow(
      expect.toSatisfy((error: InputError) => translate(error, catalogue) === german),
    );
  });
});
