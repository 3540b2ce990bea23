// What only io and the apps need. It is no part of the promise, and may change in any release.
export { plainLetter } from "./grid/typing.ts";
