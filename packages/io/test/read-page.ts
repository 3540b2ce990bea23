// Reads laid-out pages as a pupil would see them.
import type { GamePuzzle } from "@wordtangle/core";
import {
  type BoxMark,
  layOutWorksheets,
  type Page,
  type SheetOptions,
  type TextMark,
} from "../src/worksheet/pages.ts";

export const laidOut = async (puzzles: GamePuzzle | GamePuzzle[], options?: SheetOptions) =>
  (await layOutWorksheets([puzzles].flat(), options)).pages;

export const textsOn = ({ marks }: Page) =>
  marks.filter((mark): mark is TextMark => mark.kind === "text");

export const wordsOn = (page: Page) => textsOn(page).map(({ text }) => text.replace(/\s/g, " "));

export const textOn = (page: Page, start: string) =>
  textsOn(page).find(({ text }) => text.startsWith(start))!;

const boxesOn = ({ marks }: Page) => marks.filter((mark): mark is BoxMark => mark.kind === "box");

function letterIn(page: Page, { at: [left, top], size: [width, height] }: BoxMark) {
  const isInside = ({ at: [x, y], anchor }: TextMark) =>
    anchor === "middle" && x > left && x < left + width && y > top && y < top + height;
  return textsOn(page).find(isInside)?.text ?? "_";
}

/** Each row of the chosen boxes from left to right, with _ for an empty one and a space for a gap. */
function rowsOf(page: Page, isWanted: (box: BoxMark) => boolean): string[] {
  const boxes = boxesOn(page).filter(isWanted);
  return [...new Set(boxes.map(({ at }) => at[1]))].map((top) =>
    boxes
      .filter(({ at }) => at[1] === top)
      .sort((a, b) => a.at[0] - b.at[0])
      .map((box, at, row) => {
        const isApart = at > 0 && box.at[0] - row[at - 1]!.at[0] > 1.3 * box.size[0];
        return (isApart ? " " : "") + letterIn(page, box);
      })
      .join(""),
  );
}

export const gridOn = (page: Page) =>
  rowsOf(
    page,
    ({ size, radius }) => size[0] === size[1] && radius / size[0] > 0.11 && radius / size[0] < 0.13,
  );

/** The rows of answer boxes, with the worked example's first if there is one. */
export const boxRowsOn = (page: Page) =>
  rowsOf(page, ({ size, radius }) => radius === 2 && size[0] < size[1]);
