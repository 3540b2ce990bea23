import {
  buildGame,
  DIRECTIONS,
  describeGame,
  type RandomSource,
  splitLetters,
  TanglePlaythrough,
  type TanglePuzzle,
} from "../src/index.ts";

/** A puzzle from rows such as "CAT/ORE" and rounds such as "CAT 0 0". */
export function puzzleOf(rows: string, rounds: string[], undos = -1): TanglePuzzle {
  return {
    kind: "tangle",
    grid: rows.split("/").map(splitLetters),
    rounds: rounds.map((round) => {
      const [answer, column, row] = round.split(" ");
      return {
        answer: answer!,
        hint: `Hint ${answer!.length}`,
        column: Number(column),
        row: Number(row),
      };
    }),
    undos,
  };
}

/** TEN has two paths: east then south, and south then east. */
export const small = (undos = -1) => puzzleOf("TEAM/ENOR/SLIP", ["TEN 0 0", "LIP 1 2"], undos);

export const smallTiles = () => buildGame(small()).getTiles();

export const start = (puzzle: TanglePuzzle) => new TanglePlaythrough(describeGame(puzzle));

/** Plays keys: n, s, e and w step, u undoes and ? asks for a hint. Returns the last outcome. */
export function press(playthrough: TanglePlaythrough, keys: string) {
  return [...keys]
    .map((key) => {
      if (key === "u") return playthrough.play({ type: "undo" });
      if (key === "?") return playthrough.play({ type: "ask-hint" });
      return playthrough.play({
        type: "step",
        direction: DIRECTIONS.find((way) => way[0] === key)!,
      });
    })
    .at(-1);
}

export function after(puzzle: TanglePuzzle, keys: string) {
  const playthrough = start(puzzle);
  press(playthrough, keys);
  return playthrough.getView();
}

/** Gives the listed numbers, and notes the range of each draw. */
export function scripted(...numbers: number[]): RandomSource & { ranges: number[] } {
  const ranges: number[] = [];
  return { ranges, getRandomInteger: (max) => numbers[ranges.push(max) - 1]! };
}
