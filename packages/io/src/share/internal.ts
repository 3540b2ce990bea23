export { loadShareCode } from "./shared-puzzle.ts";
