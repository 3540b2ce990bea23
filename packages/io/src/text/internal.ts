export { unicodeFormOf } from "./decode.ts";
