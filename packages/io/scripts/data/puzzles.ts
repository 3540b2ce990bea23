import { readdirSync, readFileSync } from "node:fs";
import { writeModule } from "./write-module.ts";

const read = (path: string): string =>
  readFileSync(new URL(`../../data/${path}`, import.meta.url), "utf8").replaceAll("\r", "");

const packs = readdirSync(new URL("../../data/themes", import.meta.url))
  .sort()
  .map((file) => read(`themes/${file}`));
writeModule("themes", { titles: packs.map((pack) => /^# title: (.+)/.exec(pack)![1]!), packs });

const linesOf = (path: string): string[] => read(path).split("\n").filter(Boolean);
// A game that came after the first two has a schedule of its own, KIND-schedule.jsonl.
const later = readdirSync(new URL("../../data", import.meta.url))
  .filter((file) => file.endsWith("-schedule.jsonl"))
  .sort()
  .map(linesOf);
const days = linesOf("schedule.jsonl").map((line, day) => {
  const puzzles = later.map((lines) => JSON.parse(lines[day] ?? "{}"));
  return JSON.stringify(Object.assign(JSON.parse(line), ...puzzles));
});
const weeks = Array.from({ length: Math.ceil(days.length / 7) }, (_, week) =>
  days.slice(week * 7, (week + 1) * 7).join("\n"),
);
writeModule("schedule", { days: String(days.length), weeks });
