export type { Entry, SkippedEntry } from "./entries.ts";
export { type GenerateOptions, generateTangles } from "./generate.ts";
export { generateThread, type ThreadEntry, type ThreadOptions } from "./generate-thread.ts";
