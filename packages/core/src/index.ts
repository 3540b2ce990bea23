export { type Dictionary, WordDictionary } from "./dictionary.ts";
export { DIFFICULTIES, type Difficulty } from "./difficulty.ts";
export { InputError } from "./errors.ts";
export * from "./generator/index.ts";
export { Challenge, Jumble } from "./jumble/jumble.ts";
export { type JumbleHint, type JumblePuzzle, requireAnagrams } from "./jumble/jumble-puzzle.ts";
export {
  applyStep,
  formatStep,
  type Operation,
  parseStep,
  RULES,
  type Rules,
  type Step,
  stepSources,
} from "./jumble/operations.ts";
export type { Puzzle } from "./jumble/puzzle.ts";
export * from "./jumble/solving.ts";
export { isTileLetter, lettersFuse, lowerLetters, splitLetters, upperLetters } from "./letters.ts";
export { LIMITS } from "./limits.ts";
export { addDays, daysBetween, isDate, localDate, weekdayOf } from "./play/calendar.ts";
export { type FrontEnd, GameRunner } from "./play/game-runner.ts";
export { type JumbleMove, JumblePlaythrough, type JumbleView } from "./play/jumble-playthrough.ts";
export {
  counted,
  formatStars,
  formatTarget,
  narrate,
  shareResult,
} from "./play/narration.ts";
export type {
  Outcome,
  Playthrough,
  Rejection,
  RejectionReason,
  Status,
} from "./play/playthrough.ts";
export {
  type AnyPlaythrough,
  type AnyPuzzle,
  dailyId,
  type GameKind,
  type GameRecord,
  newRecord,
  restore,
} from "./play/record.ts";
export { computeStats, type GameResult, resultOf, type Stats } from "./play/stats.ts";
export { TanglePlaythrough } from "./play/tangle-playthrough.ts";
export type {
  RoundResult,
  TangleInput,
  TangleMove,
  TangleOption,
  TangleView,
} from "./play/tangle-view.ts";
export { type RandomSource, SeededRandom, shuffled } from "./random.ts";
export { CharacterTracker } from "./tangle/character-tracker.ts";
export { checkTangle, type Fault } from "./tangle/check.ts";
export { Game } from "./tangle/game.ts";
export { GameDescriptor } from "./tangle/game-descriptor.ts";
export {
  type Cell,
  DIRECTIONS,
  type Direction,
  directionBetween,
  type Grid,
  sameCell,
  stepFrom,
} from "./tangle/grid.ts";
export { Guess } from "./tangle/guess.ts";
export type { TangleHint } from "./tangle/hints.ts";
export type { PathSearch } from "./tangle/paths.ts";
export {
  buildGame,
  describeGame,
  type Round,
  type TanglePuzzle,
  traceAnswers,
  UNLIMITED,
} from "./tangle/tangle-puzzle.ts";
export { Tile } from "./tangle/tile.ts";
