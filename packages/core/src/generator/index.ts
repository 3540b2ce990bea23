export type { Entry, SkippedEntry } from "./entries.ts";
export { type GenerateOptions, generateTangles } from "./generate.ts";
export { generateJumbles, type JumbleOptions } from "./generate-jumbles.ts";
export { generateThread, type ThreadEntry, type ThreadOptions } from "./generate-thread.ts";
