export { practiceLanguages, suitsReverse, suitsSmallLetters } from "./showing.ts";
