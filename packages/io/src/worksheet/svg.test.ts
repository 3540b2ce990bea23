import { afterEach, describe, expect, it, vi } from "vitest";
import { boxRowsOn, gridOn, laidOut, textsOn, wordsOn } from "../../test/read-page.ts";
import { BRUSH, letterRows, POND, puzzleOf, withClue } from "../../test/worksheet-puzzles.ts";
import { layOutPicture, pageToSvg } from "./pages.ts";

afterEach(() => vi.unstubAllGlobals());

const clueLines = async (clue: string) => {
  const words = wordsOn((await laidOut(withClue(clue)))[0]!);
  return words.slice(words.lastIndexOf("1") + 1, -3);
};

describe("an SVG page", () => {
  it("keeps users' text as text, and holds nothing but shapes", async () => {
    const nasty = '</text><script>alert("&")</script>\uffff';
    const [sheet] = await laidOut(withClue(nasty, nasty), { link: "https://example.org/" });
    const svg = pageToSvg(sheet!);
    const tags = new Set(Array.from(svg.matchAll(/<(\w+)/g), ([, tag]) => tag));
    expect([...tags].sort()).toEqual(["path", "polyline", "rect", "svg", "text", "title"]);
    expect(svg).toContain("&#60;script&#62;alert(&#34;&#38;&#34;)&#60;/script&#62;</text>");
  });

  it("keeps emoji whole, and marks a right-to-left line and the language", async () => {
    const emoji = "❤️ 👨‍👩‍👧 🏴󠁧󠁢󠁷󠁬󠁳󠁿";
    const [sheet] = await laidOut({ ...withClue(emoji, "שלום!"), language: "ja" });
    const svg = pageToSvg(sheet!);
    expect(svg).toContain(`>${emoji}<`);
    expect(svg).toContain("&#x202b;שלום!&#x202c;");
    expect(svg).toContain('xml:lang="ja"');
  });
});

describe("text with no spaces", () => {
  it("breaks between Japanese letters, but not before a full stop", async () => {
    const lines = await clueLines("ねこです。".repeat(20));
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.join("")).toBe("ねこです。".repeat(20));
    expect(lines.filter((line) => line.startsWith("。"))).toEqual([]);
  });

  it("breaks between Thai words, or between letters where there is no segmenter", async () => {
    const thai = "โรงเรียน".repeat(14);
    const lines = await clueLines(thai);
    expect(lines.length).toBeGreaterThan(1);
    for (const line of lines) expect(line).toMatch(/^(โรง|เรียน)+$/);
    vi.stubGlobal("Intl", Object.create(Intl, { Segmenter: { value: undefined } }));
    const without = await clueLines(thai);
    expect(without.length).toBeGreaterThan(1);
    expect(without.join("")).toBe(thai);
  });
});

describe("a picture", () => {
  it("is the grid alone, never mirrored, and in one piece however large", async () => {
    const picture = await layOutPicture(POND, { locale: "ar" });
    expect(gridOn(picture)).toEqual(["FRXD", "GOCU", "ELKM"]);
    expect(wordsOn(picture).filter((word) => !/^[A-Z]$/.test(word))).toEqual(["1", "2", "3"]);
    const rows = letterRows(40, 40);
    const large = await layOutPicture(puzzleOf(rows, [["AB", "", 0, 0]]));
    expect(textsOn(large)).toHaveLength(40 * 40 + 1);
    expect(large).toMatchObject({ width: 1940, height: 1940 });
  });

  it("can be the key, or a scramble's tiles", async () => {
    const key = await layOutPicture(BRUSH, { key: true, lowerCase: true });
    expect(key.title).toBe("Thread · Answer key");
    expect(wordsOn(key)).toEqual(expect.arrayContaining(["The thread is brush.", "2. hair"]));
    for (const { at } of textsOn(key)) expect(at[1]).toBeLessThan(key.height);
    expect(boxRowsOn(await layOutPicture(withClue(""), { as: "scramble" }))).toEqual(["BA"]);
  });
});
