export { type ArrangeOptions, arrangeTangle } from "./arrange.ts";
export type { Entry, SkippedEntry } from "./entries.ts";
export { type GenerateOptions, generateTangles } from "./generate.ts";
export { generateJumbles, type JumbleOptions } from "./generate-jumbles.ts";
export { generateThread, type ThreadEntry, type ThreadOptions } from "./generate-thread.ts";
export { findGridFlaws, type GridFlaw } from "./grid-flaws.ts";
export {
  checkSketch,
  type FixedTile,
  type Pin,
  type Sketch,
  sketchOf,
  withPin,
  withTile,
} from "./sketch.ts";
