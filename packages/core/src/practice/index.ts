export {
  PracticeHistory,
  type Scheduler,
  type WordMemory,
} from "./history.ts";
export type { Grade, PracticeEntry, PracticeEvent } from "./log.ts";
export type { PracticeMessages } from "./messages.ts";
export type {
  PracticeOptions,
  PracticeOverview,
  PracticeToday,
  WordProgress,
} from "./overview.ts";
export {
  newPracticeList,
  PRACTICE_LIMITS,
  type PracticeList,
  type PracticeListOptions,
  type PracticeWord,
} from "./practice-list.ts";
export type {
  PracticeGame,
  PracticeMove,
  PracticeStep,
  PracticeView,
  PractisedWord,
} from "./practice-view.ts";
export { PracticeSession, type SessionOptions } from "./session.ts";
