export { checkCaption, checkLanguage, requireChoice } from "./checks.ts";
export { type Dictionary, WordDictionary } from "./dictionary.ts";
export { DIFFICULTIES, type Difficulty } from "./difficulty.ts";
export { type Caption, InputError, type Quantity, refuse, requireArgument } from "./errors.ts";
export {
  GAMES,
  gameOf,
  narrate,
  narration,
  restore,
  restoreGame,
  resultOf,
  shareResult,
} from "./games/games.ts";
export { formatTarget, JUMBLE } from "./games/jumble.ts";
export {
  type GameDefinition,
  type GameMove,
  type GamePlaythrough,
  type GamePuzzle,
  type GameTypes,
  type GameView,
  isKind,
  KINDS,
  type Kind,
} from "./games/kinds.ts";
export { LIST_KINDS, type ListKind, listEntry } from "./games/list-kinds.ts";
export { TANGLE } from "./games/tangle.ts";
export { THREAD } from "./games/thread.ts";
export * from "./generator/index.ts";
export { splitsVary } from "./graphemes.ts";
export { Challenge, Jumble } from "./jumble/jumble.ts";
export {
  type JumbleHint,
  type JumblePuzzle,
  jumbleLetters,
  requireAnagrams,
} from "./jumble/jumble-puzzle.ts";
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
export {
  checkLengths,
  directionOf,
  lowerLettersIn,
  spacedAnswer,
  splitWords,
  upperLettersIn,
  type Writing,
} from "./language.ts";
export { isTileLetter, lettersFuse, lowerLetters, splitLetters, upperLetters } from "./letters.ts";
export { LIMITS } from "./limits.ts";
export type { CoreMessages, StartSlip } from "./message-codes.ts";
export {
  type Catalogue,
  counted,
  type Message,
  type MessageCode,
  type Messages,
  message,
  messageOf,
  type NoValues,
  translate,
  type Worded,
} from "./messages.ts";
export { addDays, daysBetween, isDate, localDate, weekdayOf } from "./play/calendar.ts";
export {
  challengeCode,
  compareScores,
  readChallenge,
  type Score,
  scoreOf,
} from "./play/challenge.ts";
export { type FrontEnd, GameRunner } from "./play/game-runner.ts";
export { type JumbleMove, JumblePlaythrough, type JumbleView } from "./play/jumble-playthrough.ts";
export type {
  Assisted,
  Assists,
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
  isReleasedKind,
  newRecord,
  type PlayRecord,
} from "./play/record.ts";
export { formatStars, shareText } from "./play/share-text.ts";
export {
  computeStats,
  type GameResult,
  type PlayResult,
  resultWith,
  type Stats,
} from "./play/stats.ts";
export { TanglePlaythrough } from "./play/tangle-playthrough.ts";
export type {
  RoundResult,
  TangleInput,
  TangleMove,
  TangleOption,
  TangleSkip,
  TangleView,
  TangleWord,
} from "./play/tangle-view.ts";
export { type RandomSource, SeededRandom, shuffled } from "./random.ts";
export * from "./sets/index.ts";
export { isConjunct, type Splitter, unicodeSplitters } from "./splitters.ts";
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
  answerLetters,
  buildGame,
  describeGame,
  type Round,
  type TanglePuzzle,
  traceAnswers,
  UNLIMITED,
} from "./tangle/tangle-puzzle.ts";
export { Tile } from "./tangle/tile.ts";
export { matchTyped, typedLetters } from "./tangle/typing.ts";
export * from "./thread/index.ts";
export type { ThreadMessages } from "./thread/messages.ts";
