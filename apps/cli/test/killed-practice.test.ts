import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { SeededRandom } from "@wordtangle/core";
import { folderStore } from "@wordtangle/io/node";
import { SavedPractice } from "@wordtangle/io/practice";
import { expect, test } from "vitest";
import { madeUpWords } from "../../../packages/core/test/learner.ts";
import { CLI, sandbox } from "./run.ts";

const KILLS = process.env.WORDTANGLE_FULL === "1" ? 100 : 4;
const WORDS = madeUpWords(40 * KILLS);
/** The next move after so many makes the log fold. */
const FULL_LEVEL = 31;

test(
  "practice that is killed at any moment loses no attempt whose mark was shown @slow",
  async () => {
    const rows = WORDS.map(({ text, clue }) => `${text},${clue}\n`).join("");
    const { options } = sandbox({ "list.csv": `word,clue\n${rows}` });
    const store = folderStore(options.env.WORDTANGLE_HOME);
    const loose = async () =>
      (await store.list("practice/logs/")).filter(([key]) => key.includes("/0/")).length;
    const random = new SeededRandom("kills");
    const shown = new Map<string, string>();
    for (let kill = 0; kill < KILLS; kill++) {
      const args = [CLI, "practise", "list.csv", "--json", "--new", "4", "--more"];
      const child = spawn(process.execPath, args, {
        ...options,
        stdio: ["pipe", "pipe", "ignore"],
      });
      const exit = once(child, "exit");
      child.stdin.on("error", () => {});
      let moves = 1 + random.getRandomInteger(20);
      let isDoomed = false;
      for await (const line of createInterface(child.stdout)) {
        const { practice, status, clue, marked, skipped, again } = JSON.parse(line);
        if (!again && (marked || skipped))
          shown.set(skipped ?? marked.text, skipped ? "wrong" : "right");
        if (status !== "playing" || isDoomed) continue;
        // Every other kill is aimed at a fold.
        isDoomed = kill % 2 ? (await loose()) >= FULL_LEVEL : --moves === 0;
        const answer = `answer ${WORDS.find((word) => word.clue === clue).text}`;
        const attempt = random.getRandomInteger(5) ? answer : "skip";
        child.stdin.write(`${{ meet: "known", spell: attempt }[practice.step] ?? "give up"}\n`);
        if (isDoomed)
          setTimeout(() => child.kill("SIGKILL"), random.getRandomInteger(kill % 2 ? 40 : 6));
      }
      await exit;

      const saved = new SavedPractice(store, {
        onWarning: ({ message }) => expect.unreachable(message),
      });
      const { history } = (await saved.open((await saved.lists())[0].id)).session;
      const kept = new Map([...shown.keys()].map((key) => [key, history.of(key).mark?.grade]));
      expect(kept).toEqual(shown);
    }
    expect(shown.size).toBeGreaterThan(KILLS);
  },
  30_000 * KILLS,
);
