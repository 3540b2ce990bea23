// Prints the megabytes that solving adds to a fresh process, read after every word.
import { type Rules, solveJumble } from "../dist/index.js";
import { shuffledWords } from "./cases.ts";

const [rules, length, count] = process.argv.slice(2);
const cases = shuffledWords(Number(length), Number(count));
const before = process.memoryUsage.rss();
let peak = before;
for (const [scrambled, solution] of cases) {
  solveJumble(scrambled, solution, rules as Rules);
  peak = Math.max(peak, process.memoryUsage.rss());
}
console.log((peak - before) / 2 ** 20);
