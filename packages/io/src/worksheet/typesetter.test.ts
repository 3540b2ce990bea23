import { describe, expect, it } from "vitest";
import { linesOf } from "../../test/read-pdf.ts";
import { pagesOf, withClue } from "../../test/worksheet-puzzles.ts";

/** A clue's lines as they stand on the page, from left to right. */
async function printed(hint: string): Promise<string[]> {
  const lines = linesOf(...(await pagesOf(withClue(hint), { key: false })));
  // The clue follows its number, and comes before the first blank and the footer.
  return lines.slice(lines.lastIndexOf("1") + 1, -3);
}

const backwards = (text: string) => [...text].reverse().join("");

describe("users' text", () => {
  it.each([
    "GROẞE Straße, Łódź, İstanbul",
    "Tiếng Việt: ỆỮẴ",
    "Ἀθῆναι και θάλασσα",
    "Со́лнце, ґанок, Қазақ",
    "ⵜⴰⵎⴰⵣⵉⵖⵜ",
    "An office, a fjord (and \\ more) ET <00> Tj",
  ])("prints %s as it is", async (hint) => {
    expect(await printed(hint)).toEqual([hint]);
  });

  it("loses its control codes, direction overrides and invisible characters", async () => {
    expect(await printed("\u202eone\r\ntwo\u001b[1m soft\u00adly\u3000e\u0301 ☺\ufe0f")).toEqual([
      "one two\ufffd[1m softly é ☺",
    ]);
  });

  it("breaks between words and after hyphens", async () => {
    const words = await printed("several words ".repeat(12));
    expect(words.length).toBeGreaterThan(1);
    expect(words.join(" ")).toBe("several words ".repeat(12).trim());
    const hyphenated = await printed("merry-go-round-".repeat(12));
    expect(hyphenated.length).toBeGreaterThan(1);
    expect(hyphenated.filter((line) => !line.endsWith("-"))).toEqual([]);
  });

  it("runs Hebrew from the right, and numbers within it from the left", async () => {
    expect(await printed("דג (קטן) 12 ים.")).toEqual([
      `.${backwards("ים")} 12 (${backwards("קטן")}) ${backwards("דג")}`,
    ]);
    expect(await printed("Say דג קטן, please")).toEqual([`Say ${backwards("דג קטן")}, please`]);
  });
});
