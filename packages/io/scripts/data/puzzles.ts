import { readdirSync, readFileSync } from "node:fs";
import { writeModule } from "./write-module.ts";

const read = (path: string): string =>
  readFileSync(new URL(`../../data/${path}`, import.meta.url), "utf8").replaceAll("\r", "");

const packs = readdirSync(new URL("../../data/themes", import.meta.url))
  .sort()
  .map((file) => read(`themes/${file}`));
writeModule("themes", { titles: packs.map((pack) => /^# title: (.+)/.exec(pack)![1]!), packs });

const linesOf = (path: string): string[] => read(path).split("\n").filter(Boolean);
const threads = linesOf("thread-schedule.jsonl");
const days = linesOf("schedule.jsonl").map((line, day) =>
  JSON.stringify({ ...JSON.parse(line), thread: JSON.parse(threads[day] ?? "{}").thread }),
);
const weeks = Array.from({ length: Math.ceil(days.length / 7) }, (_, week) =>
  days.slice(week * 7, (week + 1) * 7).join("\n"),
);
writeModule("schedule", { days: String(days.length), weeks });
