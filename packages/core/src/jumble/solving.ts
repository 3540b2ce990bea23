export { dealJumble, makeJumble } from "./deal.ts";
export { findJumbleHint } from "./hints.ts";
export { dealJumbleAt, jumbleLevelLetters } from "./levels.ts";
export { type JumbleReview, reviewJumble } from "./review.ts";
export type { JumbleSolution } from "./solver/solution.ts";
export { solveJumble } from "./solver/solve.ts";
export { unscramble } from "./unscramble.ts";
