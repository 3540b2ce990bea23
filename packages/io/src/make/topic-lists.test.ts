import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { senseFinder } from "../clues/senses.ts";

const lists = readFileSync(new URL("../../test/fixtures/topic-lists.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => /^\w/.test(line))
  .map((line) => line.split(": ") as [string, string]);

it.each(lists)("the bank has the right sense for every word of %s", async (title, list) => {
  const items = list.split(", ").map((item) => item.split("=") as [string, string?]);
  const words = items.map(([word]) => word);
  const wrong = [];
  for (const heading of [title, undefined]) {
    const finder = await senseFinder(words, heading);
    for (const [word, text = ""] of items) {
      const sense = await finder.best(word);
      if (sense?.source !== "bank" || !sense.clue.includes(text)) {
        wrong.push(`${word} (${heading ?? "no title"}): ${sense?.clue}`);
      }
    }
  }
  expect(wrong).toEqual([]);
});
