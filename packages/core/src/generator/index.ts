export type { Entry, SkippedEntry } from "./entries.ts";
export { type GenerateOptions, generateTangles } from "./generate.ts";
