import type { TanglePuzzle } from "@wordtangle/core";

const gridOf = (...rows: string[]): string[][] => rows.map((row) => [...row]);

/** Two rounds. From the start, south and south again spells the wrong word COW. */
export const PETS: TanglePuzzle = {
  kind: "tangle",
  title: "Pets",
  grid: gridOf("CAR", "OTE", "WSA"),
  rounds: [
    { answer: "CAT", hint: "It purrs", column: 0, row: 0 },
    { answer: "TEA", hint: "It brews", column: 1, row: 1 },
  ],
  undos: 1,
};

/** Twelve columns by seven rows. */
export const WIDE: TanglePuzzle = {
  kind: "tangle",
  title: "Harbour",
  grid: gridOf(
    "LIGHTQWMBUOY",
    "XZVKHOPDRFJN",
    "ANCJBUSEYGTW",
    "KPHORMVQIDEX",
    "WFZYDGCAPSTL",
    "TRAWLNKBJVAZ",
    "MQSXERUFHGNP",
  ),
  rounds: [
    {
      answer: "LIGHTHOUSE",
      hint: "A tower that keeps ships off the rocks at night",
      column: 0,
      row: 0,
    },
    { answer: "ANCHOR", hint: "It holds a boat still", column: 0, row: 2 },
    { answer: "TRAWLER", hint: "A boat that drags a net", column: 0, row: 5 },
    { answer: "CAPSTAN", hint: "It winds in the rope", column: 6, row: 4 },
  ],
  undos: 3,
};
