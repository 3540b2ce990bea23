// What only io and the apps need. It is no part of the promise, and may change in any release.

export { shareDay, starsOfDay } from "./games/share-day.ts";
export { streakOf } from "./games/stats.ts";
export { numberedTitle, unnumberedTitle } from "./generator/titles.ts";
export { isPassedOver, plainLetter } from "./grid/typing.ts";
export { solutionText } from "./jumble/definition.ts";
export { shownLetters } from "./jumble/shown-letters.ts";
export { placeOfTyped } from "./jumble/typing.ts";
export { ASIDE, blanksOf, enumeration } from "./letters/blanks.ts";
export { answerTexts } from "./letters/language.ts";
export { isPicture, spokenClue } from "./letters/pictures.ts";
export { inSmallLetters, isMostlySmall, spokenAnswer } from "./letters/shown.ts";
export { spelledForm } from "./letters/slashes.ts";
export { ARTICLES, mainForm, SURE_ARTICLES, withoutAccents } from "./letters/written.ts";
export { checkWritten, lettersIn, writtenFor } from "./letters/written-tiles.ts";
export { maskLetters, maskStrong, STRONG_WORDS } from "./play/strong-words.ts";
export type { PracticeSummary } from "./practice/history.ts";
export { inLogOrder, PRACTICE_EVENTS } from "./practice/log.ts";
export { practiceOverview, practiceToday } from "./practice/overview.ts";
export { askedIn, checkPracticeList, wordKey } from "./practice/practice-list.ts";
export { type AskingView, SpellRun } from "./practice/spell-run.ts";
export { GRADES } from "./practice/steps.ts";
export { classGame } from "./sets/class-games.ts";
export {
  CONTEST_CHOICES,
  CONTEST_MOVES,
  CONTEST_POINTS,
  type Contest,
  type ContestMove,
  type ContestSetup,
  type ContestView,
  contestView,
  newContest,
  withContestMove,
  withoutLastMove,
} from "./sets/contest.ts";
export {
  type ContestWord,
  contestWords,
  nextTiles,
  shownTiles,
  verdictOn,
} from "./sets/contest-words.ts";
export { countedAttempt, endedOutcomes, settledOutcomes } from "./sets/counting.ts";
export { shownAnswer, unusedInBank } from "./sets/game-set.ts";
export {
  cluedWordsOf,
  hiddenWordOf,
  inSet,
  isTest,
  titleOf,
  withUndos,
  withWritten,
  wordsOf,
} from "./sets/in-set.ts";
export { stickerOf, wordsToSay, YOUNG_WORDS } from "./sets/young-readers.ts";
export { narrateMove } from "./spell/definition.ts";
export { lookingTime } from "./spell/looking-time.ts";
export { differenceOf } from "./spell/marking.ts";
export { comparable, tidied } from "./spell/right-forms.ts";
export { ACCENTS, checkSpell, checkWord, SPELL_PROMPTS } from "./spell/spell-puzzle.ts";
export { lanternLight, takesLantern } from "./tangle/lantern.ts";
export { extendRoutes, keyMeans, type Route, splitAtFork } from "./tangle/typed-routes.ts";
export { LINK_WEEK, type LinkKind, threadNudge } from "./thread/link-kinds.ts";
