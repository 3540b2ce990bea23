export { checkCaption, checkLanguage, requireChoice } from "./checks.ts";
export { type Dictionary, WordDictionary } from "./dictionary.ts";
export { DIFFICULTIES, type Difficulty } from "./difficulty.ts";
export { type Caption, InputError, type Quantity, refuse, requireArgument } from "./errors.ts";
export {
  challengeCode,
  compareScores,
  readChallenge,
  type Score,
} from "./games/challenge.ts";
export { type FrontEnd, GameRunner } from "./games/game-runner.ts";
export {
  computeStats,
  GAMES,
  gameOf,
  narrate,
  narration,
  restore,
  restoreGame,
  resultOf,
  scoreOf,
  shareResult,
} from "./games/games.ts";
export {
  ALL_KINDS,
  DAILY_KINDS,
  type DailyKind,
  type GameDefinition,
  type GameMove,
  type GamePlaythrough,
  type GamePuzzle,
  type GameTypes,
  type GameView,
  isKind,
  KINDS,
  type Kind,
  type ScoredGame,
} from "./games/kinds.ts";
export { LIST_KINDS, type ListKind, listEntry } from "./games/list-kinds.ts";
export {
  type AnyPlaythrough,
  type AnyPuzzle,
  dailyId,
  type GameKind,
  type GameRecord,
  isReleasedKind,
  newRecord,
  type PlayRecord,
} from "./games/record.ts";
export { formatStars, shareText } from "./games/share-text.ts";
export {
  type GameResult,
  type PlayResult,
  resultWith,
  type Stats,
} from "./games/stats.ts";
export * from "./generator/index.ts";
export {
  type Cell,
  DIRECTIONS,
  type Direction,
  directionBetween,
  type Grid,
  sameCell,
  stepFrom,
} from "./grid/grid.ts";
export type { PathSearch } from "./grid/paths.ts";
export { matchTyped, typedLetters } from "./grid/typing.ts";
export { formatTarget, JUMBLE } from "./jumble/definition.ts";
export { Challenge, Jumble } from "./jumble/jumble.ts";
export {
  type JumbleMove,
  JumblePlaythrough,
  type JumbleView,
} from "./jumble/jumble-playthrough.ts";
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
export { fillBlanks } from "./letters/blanks.ts";
export { splitsVary } from "./letters/graphemes.ts";
export {
  answerText,
  checkLengths,
  directionOf,
  lowerLettersIn,
  spacedAnswer,
  splitWords,
  upperLettersIn,
  type Writing,
  type WrittenAnswer,
} from "./letters/language.ts";
export {
  isTileLetter,
  lettersFuse,
  lowerLetters,
  splitLetters,
  upperLetters,
} from "./letters/letters.ts";
export { isConjunct, type Splitter, unicodeSplitters } from "./letters/splitters.ts";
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
export type {
  Assisted,
  Assists,
  Outcome,
  Playthrough,
  Rejection,
  RejectionReason,
  Status,
} from "./play/playthrough.ts";
export * from "./practice/index.ts";
export { type RandomSource, SeededRandom, shuffled } from "./random.ts";
export * from "./sets/index.ts";
export * from "./spell/index.ts";
export { CharacterTracker } from "./tangle/character-tracker.ts";
export { checkTangle, type Fault } from "./tangle/check.ts";
export { TANGLE } from "./tangle/definition.ts";
export { Game } from "./tangle/game.ts";
export { GameDescriptor } from "./tangle/game-descriptor.ts";
export { Guess } from "./tangle/guess.ts";
export type { TangleHint } from "./tangle/hints.ts";
export { TanglePlaythrough } from "./tangle/tangle-playthrough.ts";
export {
  answerLetters,
  buildGame,
  describeGame,
  type Round,
  type TanglePuzzle,
  traceAnswers,
  UNLIMITED,
} from "./tangle/tangle-puzzle.ts";
export type {
  RoundResult,
  TangleInput,
  TangleLight,
  TangleMove,
  TangleOption,
  TangleSkip,
  TangleView,
  TangleWord,
} from "./tangle/tangle-view.ts";
export { Tile } from "./tangle/tile.ts";
export * from "./thread/index.ts";
