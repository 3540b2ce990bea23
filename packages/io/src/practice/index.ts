export type { VersionedList } from "../progress/practice-store/documents.ts";
export type { KeptPractice } from "./kept-practice.ts";
export type { PracticeListMessages } from "./messages.ts";
export {
  encodePracticeCode,
  isPracticeCode,
  practiceLink,
  readPracticeCode,
} from "./practice-code.ts";
export { practiceList, practiceListOfSet, type VersionedListOptions } from "./practice-list.ts";
export { type ListInPractice, SavedPractice, type SavedPracticeOptions } from "./saved-practice.ts";
export { FSRS_SCHEDULER } from "./scheduler.ts";
export { type PracticeTopic, practiceTopics, topicList } from "./topics.ts";
