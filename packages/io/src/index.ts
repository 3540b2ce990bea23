export type { Source } from "./text/decode.ts";
export { printable } from "./text/printable.ts";
export { FileError, formatProblem, type Problem } from "./text/problem.ts";
