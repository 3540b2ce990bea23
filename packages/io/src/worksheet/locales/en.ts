import type { FullWording } from "./wording.ts";

export const wording: FullWording = {
  direction: "ltr",
  example: ["S", "U", "N", "E"],
  worksheet: "Worksheet",
  answerKey: "Answer key",
  name: "Name",
  date: "Date",
  puzzleOf: "Puzzle {number} of {total}",
  pageOf: "Page {number} of {total}",
  version: "Version {number}",
  wordBank: "Word bank",
  scanToPlay: "Scan to play",
  tangleInstruction:
    "Start at the clue’s number. Step up, down, left or right. Use no tile twice in a word.",
  threadInstruction:
    "Trace each answer in the grid. Step up, down, left or right, and use no tile twice in a word. Words share tiles. One more word is hidden there with no clue: the thread that links them all.",
  scrambleInstruction: "Put each set of letters in order, and write the answer in the boxes.",
  scrambleTitle: "Scrambled words",
  lookCoverTitle: "Look, Cover, Write, Check",
  lookCoverInstruction:
    "Look at the word and say it. Cover it. Write it. Then check it, and tick the box if it is right.",
  look: "Look and say",
  coverAndWrite: "Cover and write",
  writeAgain: "Once more",
  check: "Check",
  testTitle: "Spelling test",
  testInstruction: "Write the word for each clue.",
  dictationInstruction: "Listen, and write each word on its line.",
  mixedTestInstruction:
    "Write the word for each clue. Where there is no clue, write the word that you hear.",
  score: "Score",
  thread: "The thread",
  threadIs: "The thread is {word}.",
  gridPart: "Part {number} of {total}: rows {top}–{bottom}, columns {left}–{right}",
  keyLegend: "Each path starts at the black disc and follows the arrows.",
  pathStart: "From row {row}, column {column}",
  noPath: "No path is drawn: the search for one gave up.",
  tileStarts: {
    one: "Tile {mark} starts clue {clues}.",
    other: "Tile {mark} starts clues {clues}.",
  },
  andMore: { other: "{title} and {count} more" },
};
