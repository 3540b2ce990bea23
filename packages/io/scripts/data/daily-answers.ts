import { readFileSync } from "node:fs";
import { writeModule } from "./write-module.ts";

// A line for each day: its theme, then the answers that it took from that theme's pack.
const days = readFileSync(new URL("../../data/schedule.jsonl", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line.trim())
  .map((line) => {
    const { tangle, jumble } = JSON.parse(line);
    const answers = tangle.rounds.map(({ answer }: { answer: string }) => answer);
    return [
      tangle.title,
      ...[...answers, jumble.solution].map((word) => word.toLowerCase()),
    ].join();
  });
writeModule("daily-answers", { days });
