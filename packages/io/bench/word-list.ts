// How the time to read a list grows with its length, in each format. Ten times the list may cost
// at most ten times as much.
import { readWordList } from "../src/word-list/index.ts";
import { docxOf, odsOf, xlsxOf } from "../test/office-files.ts";
import { encoded } from "../test/word-lists.ts";

const ROWS = 5_000;

const wordAt = (at: number): string =>
  [...at.toString(20)].map((digit) => "abcdefghijklmnoprstu"[Number.parseInt(digit, 20)]).join("");
const rows = (count: number, write: (word: string, clue: string, at: number) => string): string =>
  Array.from({ length: count }, (_, at) => write(`w${wordAt(at)}`, `what ${at} means`, at)).join(
    "",
  );

const FORMATS: Record<string, (count: number) => string | Uint8Array> = {
  csv: (count) => rows(count, (word, clue) => `${word},"${clue}"\n`),
  weeks: (count) =>
    rows(count, (word, clue, at) => `${at % 10 ? "" : `Week ${at}\n`}${word} - ${clue}\n`),
  "windows-1250": (count) =>
    encoded(
      rows(count, (word, clue) => `żó${word}ł;${clue}\n`),
      "windows-1250",
    ),
  json: (count) =>
    `[${rows(count, (word, clue) => `${JSON.stringify({ word, clue })},`).slice(0, -1)}]`,
  html: (count) => `<table>${rows(count, (word, clue) => `<tr><td>${word}<td>${clue}`)}</table>`,
  xlsx: (count) =>
    xlsxOf(
      rows(
        count,
        (...cells) => `<row>${cells.map((cell) => `<c t="str"><v>${cell}</v></c>`).join("")}</row>`,
      ),
    ),
  ods: (count) =>
    odsOf(
      rows(
        count,
        (...cells) =>
          `<table-row>${cells.map((cell) => `<table-cell><p>${cell}</p></table-cell>`).join("")}</table-row>`,
      ),
    ),
  docx: (count) =>
    docxOf(rows(count, (word, clue) => `<w:p><w:r><w:t>${word}: ${clue}</w:t></w:r></w:p>`)),
};

async function millisecondsFor(source: string | Uint8Array): Promise<number> {
  const before = process.cpuUsage();
  await readWordList(source);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1_000;
}

for (const [name, write] of Object.entries(FORMATS)) {
  const [short, long] = [write(ROWS), write(10 * ROWS)];
  await millisecondsFor(short);
  const [first, second] = [await millisecondsFor(short), await millisecondsFor(long)];
  const ratio = (second / first).toFixed(1);
  if (second > 10 * first) process.exitCode = 1;
  console.info(
    `${name}: ${ROWS} rows ${first.toFixed(0)} ms, ten times as many ${second.toFixed(0)} ms (${ratio}×)`,
  );
}
