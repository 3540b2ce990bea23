export { countMarks, type Marks, WORD_OUTCOMES, type WordOutcome } from "../play/marks.ts";
export {
  DEFAULT_SETTINGS,
  type GameSet,
  newSet,
  requireSetSize,
  SET_LIMITS,
  type SetSettings,
  type SetWord,
  setWords,
  wordBank,
} from "./game-set.ts";
export type { SetMessages } from "./messages.ts";
export { pupilKey, pupilName } from "./pupil-name.ts";
export { countFound, type RunGame, type RunRecord, SetRun } from "./set-run.ts";
