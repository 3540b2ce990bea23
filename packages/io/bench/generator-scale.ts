// Prints the CPU time and the whole process's peak memory for one long list, as JSON.
import { generateTangles } from "@wordtangle/core";
import { rudeWords } from "../dist/words/index.js";
import { commonWords, withCpuTime } from "./generator-lists.ts";

const options = { seed: "scale", rudeWords: rudeWords() };
generateTangles(commonWords(360, "warm-up"), options);
const entries = commonWords(Number(process.argv[2]), "scale");
const { ms } = withCpuTime(() => generateTangles(entries, options));
console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
