import { describe, expect, it } from "vitest";
import { inside, layoutFaults, linesOf, middle, type Page } from "../../test/read-pdf.ts";
import {
  letterRows,
  POND,
  pagesOf,
  puzzleOf,
  type RoundRow,
} from "../../test/worksheet-puzzles.ts";

const keyOf = async (puzzle: typeof POND) =>
  (await pagesOf(puzzle, { paper: "letter" })).filter((page) =>
    linesOf(page).at(-1)!.startsWith("Answer key"),
  );

/** Reads each diagram as a teacher would: from the black disc, along the arrowheads. */
function followArrows(page: Page): string[] {
  const frames = page.shapes.filter(({ fill }) => fill === 1);
  return frames.map((frame) => {
    const black = page.shapes.filter((shape) => shape.fill === 0 && inside(shape, frame));
    const letters = page.texts.filter((line) => inside(line, frame));
    const nearest = ([x, y]: number[]) => {
      const distance = (at: number[]) => Math.hypot(at[0]! - x!, at[1]! - y!);
      return letters.reduce((a, b) => (distance(middle(a)) < distance(middle(b)) ? a : b));
    };
    const arrows = black.filter(({ curved }) => !curved);
    const next = new Map(
      arrows.map(({ points: [barb, tip] }) => [nearest(barb!), nearest(tip!)] as const),
    );
    let word = "";
    let letter: Page["texts"][number] | undefined = nearest(middle(black.find((s) => s.curved)!));
    for (; letter; letter = next.get(letter)) word += letter.text;
    return word;
  });
}

describe("an answer key", () => {
  it("lists the answers, and draws each one's path with its direction", async () => {
    const [page] = await keyOf(POND);
    const headings = linesOf(page!).filter((line) => /^\d/.test(line));
    expect(headings.map((line) => line.split(/\s/))).toEqual([
      ["1.", "FROG"],
      ["2.", "DUCK"],
      ["3.", "LOG"],
    ]);
    expect(followArrows(page!)).toEqual(["FROG", "DUCK", "LOG"]);
  });

  it("tells apart paths that cover the same tiles", async () => {
    const rounds: RoundRow[] = [
      ["STOP", "", 0, 0],
      ["SPOT", "", 0, 0],
      ["POTS", "", 0, 1],
      ["O", "", 1, 1],
    ];
    const [page] = await keyOf(puzzleOf(["ST", "PO"], rounds));
    expect(followArrows(page!)).toEqual(["STOP", "SPOT", "POTS", "O"]);
  });

  it("shows only the surroundings of a path in a large grid, and says where it starts", async () => {
    const rows = letterRows(20, 20);
    const rounds: RoundRow[] = [
      [rows[19]!.slice(17), "", 17, 19],
      [rows[0]!, "", 0, 0],
    ];
    const [page] = await keyOf(puzzleOf(rows, rounds));
    expect(followArrows(page!)).toEqual(rounds.map(([answer]) => answer));
    expect(linesOf(page!)).toContain("From row 20, column 18");
    expect(linesOf(page!).filter((line) => line.length === 1)).toHaveLength(6 * 5 + 20 * 5);
  });

  it("fits twelve answers on one page", async () => {
    const rows = letterRows(6, 9);
    const rounds = Array.from({ length: 12 }, (_, at): RoundRow => [rows[at % 9]!, "", 0, at % 9]);
    expect(await keyOf(puzzleOf(rows, rounds))).toHaveLength(1);
  });

  it("carries many answers over to further pages, in order", async () => {
    const rows = letterRows(6, 9);
    const rounds = Array.from({ length: 30 }, (_, at): RoundRow => [rows[at % 9]!, "", 0, at % 9]);
    const pages = await keyOf(puzzleOf(rows, rounds));
    expect(pages).toHaveLength(2);
    expect(pages.flatMap(followArrows)).toEqual(rounds.map(([answer]) => answer));
  });

  it("says so when the search for a path gives up", async () => {
    // Any walk fits until the last letter, but there is one A too few for a path.
    const rows = [...Array<string>(6).fill("AAAAAAA"), "AAAAAAB"];
    const answer = `${"A".repeat(50)}B`;
    const pages = await keyOf(puzzleOf(rows, [[answer, "", 0, 0]]));
    const lines = linesOf(...pages);
    expect(lines.join(" ")).toContain("No path is drawn: the search for one gave up.");
    expect(lines.join("")).toContain(answer);
    expect(followArrows(pages[0]!)).toEqual(["A"]);
    expect(layoutFaults(pages)).toEqual([]);
  });
});
