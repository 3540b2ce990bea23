export { answerWords } from "./answer-words.ts";
export { realWords } from "./real-words.ts";
export { rudeWords } from "./rude-words.ts";
