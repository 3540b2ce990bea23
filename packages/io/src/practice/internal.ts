// What only the apps need. It is no part of the promise, and may change in any release.
export { practiceLanguages, suitsReverse } from "./showing.ts";
