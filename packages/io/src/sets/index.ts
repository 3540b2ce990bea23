export { type FilledForm, filledForm } from "./form.ts";
export { isSetCode } from "./is-set-code.ts";
export type { SetFormatMessages } from "./messages.ts";
export type { PracticeResult } from "./practice-result.ts";
export {
  encodeResultCode,
  type FoundResults,
  findResults,
  type HandedIn,
  RESULT_LIMITS,
  type ResultProblem,
  resultLink,
} from "./result-code.ts";
export { packRun, SUSPEND_DATA_LIMIT, unpackRun } from "./run-document.ts";
export { SavedRuns } from "./saved-runs.ts";
export {
  encodeSetCode,
  LONGEST_POST,
  readSetCode,
  setLink,
  setPage,
  tooLongToPost,
} from "./set-code.ts";
export { loadSet, proveSet, setId, storeSet } from "./set-document.ts";
