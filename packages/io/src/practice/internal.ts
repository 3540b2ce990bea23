export { practiceLanguages, suitsReverse } from "./showing.ts";
