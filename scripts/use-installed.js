import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";

const DAY = "2026-12-09";

/**
 * Makes, plays, prints, shares and serves with the command that is installed in a folder. Returns a
 * function that runs a further line, and gives its last JSON object.
 */
export async function useInstalled(cwd) {
  const command = join(cwd, "node_modules/.bin/wordtangle");
  const env = { ...process.env, WORDTANGLE_HOME: join(cwd, "home") };
  const wordtangle = (line, input) => {
    const args = [...line.split(" "), "--json"];
    const output = execFileSync(command, args, { cwd, env, input, encoding: "utf8" });
    return JSON.parse(output.trim().split("\n").at(-1));
  };
  const win = (line, moves) => assert.equal(wordtangle(line, moves.join("\n")).status, "won", line);

  wordtangle("make - -o pets.txt", "cat: It purrs\nrabbit\nparrot: It repeats itself\n");
  win(
    "pets.txt 3",
    wordtangle("solve pets.txt").rounds.map((round) => round.directions),
  );
  win("jumble --word house --scrambled ohues", ["swap 0 1", "swap 3 4"]);
  // A lost daily tells its answers, which then win it.
  const { thread, answers } = wordtangle(`daily thread --date ${DAY}`, "give up");
  const traces = answers.map(({ answer }) => `trace ${answer}`);
  win(`daily thread --date ${DAY} --again`, [`pull ${thread}`, ...traces]);

  wordtangle("print pets.txt -o pets.pdf");
  wordtangle("share pets.txt --html pets.html");
  assert(existsSync(join(cwd, "pets.pdf")) && existsSync(join(cwd, "pets.html")));
  const server = spawn(command, ["web", "--port", "0", "--no-open", "--json"], { env });
  try {
    const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
    assert.match(await (await fetch(url)).text(), /<title>WordTangle/);
  } finally {
    server.kill();
  }
  return wordtangle;
}
