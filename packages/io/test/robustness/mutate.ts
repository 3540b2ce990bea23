import { sealed } from "../../src/share/code-text.ts";
import type { Dice } from "./runs.ts";

const SYNTAX = [...',;\t\n\r "#|:-=_\\/()[]{}<>', "\r\n", '""', ",,", "\n\n", "sep=;", "# title: "];
const MARKUP = ["</script>", "<b>", "&amp;", "&#27;", "{{c1::", "}}", "#separator:", "__proto__"];
const NUMBERS = [
  "0",
  "1",
  "2",
  "-1",
  "-0",
  "3.0",
  "1.5",
  "1e3",
  "64",
  "101",
  "501",
  "9".repeat(30),
];
const LETTERS = [..."AEaeßẞİıñΣςΐŉǅﬁЖか漢😀□क्ष🇦🇧각\u0d4e", "e\u0301", "👩‍👩‍👧"];
const INVISIBLE = [
  ..."\0\x07\x1a\x7f\x85\x9b\xa0\xad\u0301\u0323\u0345\u200b\u200d\u2028\u202e\u2066\ufe0f\ufeff",
  "\x1b[2J",
  "\ud83d",
];
const TOKENS = [SYNTAX, SYNTAX, MARKUP, NUMBERS, LETTERS, INVISIBLE];
const VALUES = [
  null,
  true,
  0,
  1,
  -1,
  2,
  7,
  23,
  24,
  25,
  0.5,
  1e9,
  1e300,
  "",
  "a",
  "A",
  [],
  {},
  [[]],
];

const token = (dice: Dice) => dice.pick(dice.pick(TOKENS));

/** What a terminal would obey, or what would turn the text around. */
export const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u;

function editText(text: string, dice: Dice) {
  const at = dice.below(text.length + 1);
  const [before, after] = [text.slice(0, at), text.slice(at)];
  const lines = text.split("\n");
  const line = dice.below(lines.length);
  return dice.pick([
    () => before + token(dice) + after,
    () => before + token(dice) + after.slice(1),
    () => before + token(dice).repeat(2 + dice.below(70)) + after,
    () => before + after.slice(1 + dice.below(8)),
    () => before + text.slice(dice.below(text.length + 1)).slice(0, 20) + after,
    () => before + after.replace(/\d+/, dice.pick(NUMBERS)),
    () => before,
    () => (after ? text.replaceAll(after[0]!, token(dice)) : text),
    () => (after ? text.replaceAll(after[0]!, dice.pick(LETTERS)) : text),
    () => lines.toSpliced(line, 1).join("\n"),
    () => lines.toSpliced(line, 0, dice.pick(lines)).join("\n"),
    () => dice.pick([text.toLowerCase(), text.toUpperCase(), text.normalize("NFD")]),
  ])();
}

export function mutateText(text: string, dice: Dice): string {
  const edited = editText(text, dice);
  return dice.oneIn(2) ? edited : mutateText(edited, dice);
}

/** Text as it is, or as bytes in some encoding, which may be damaged. */
export function mutateEncoding(text: string, dice: Dice) {
  if (!dice.oneIn(3)) return text;
  const encoding = dice.pick(["utf8", "utf16le", "latin1"] as const);
  const bytes = Buffer.from(dice.oneIn(3) ? `\ufeff${text}` : text, encoding);
  if (encoding === "utf16le" && dice.oneIn(2)) bytes.swap16();
  while (bytes.length > 0 && dice.oneIn(3)) bytes[dice.below(bytes.length)] = dice.below(256);
  return bytes;
}

/** Changes one value somewhere inside the data, and leaves it valid JSON. */
export function mutateData(data: unknown, dice: Dice): unknown {
  if (typeof data === "string" && !dice.oneIn(5)) return editText(data, dice);
  if (typeof data === "number" && dice.oneIn(2)) return data + dice.pick([-1, 1]);
  if (typeof data !== "object" || data === null || dice.oneIn(20)) return dice.pick(VALUES);
  const entries = Object.entries(data);
  if (entries.length === 0) return dice.pick(VALUES);
  const at = dice.below(entries.length);
  const [key, value] = entries[at]!;
  const drops = dice.oneIn(10);
  if (drops) entries.splice(at, 1);
  else if (dice.oneIn(10)) entries.splice(at, 0, dice.pick(entries));
  else entries[at] = [key, mutateData(value, dice)];
  return Array.isArray(data) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** Mutates JSON as data, as text, or by changing one letter throughout. */
export function mutateJson(json: string, dice: Dice) {
  if (dice.oneIn(6)) return mutateText(json, dice);
  if (dice.oneIn(8)) return json.replaceAll(dice.pick([..."AEGNOhzñ"]), token(dice));
  let data = mutateData(JSON.parse(json), dice);
  while (dice.oneIn(4)) data = mutateData(data, dice);
  return JSON.stringify(data);
}

/** A code with some bits changed after its first `keep` characters, and a true checksum. */
export function resealed(code: string, keep: number, dice: Dice) {
  const bytes = Buffer.from(code.slice(keep, -7), "base64url");
  do bytes[dice.below(bytes.length)] ^= 1 << dice.below(8);
  while (dice.oneIn(3));
  const kept = dice.oneIn(10) ? bytes.subarray(0, dice.below(bytes.length)) : bytes;
  return sealed(code.slice(0, keep) + kept.toString("base64url"));
}
