import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const DAY = "2026-12-09";
const FRENCH = { school: "l'école", cat: "le chat", house: "maison" };

/**
 * Makes, plays, spells, practises, prints, shares and serves with the command that is installed in
 * a folder. Returns a function that runs a further line, and gives its last JSON object.
 */
export async function useInstalled(cwd) {
  const command = join(cwd, "node_modules/.bin/wordtangle");
  const env = { ...process.env, WORDTANGLE_HOME: join(cwd, "home") };
  const wordtangle = (line, input, variables) => {
    const options = { cwd, env: { ...env, ...variables }, input, encoding: "utf8" };
    const output = execFileSync(command, [...line.split(" "), "--json"], options);
    return JSON.parse(output.trim().split("\n").at(-1));
  };
  const rows = Object.entries(FRENCH).map(([clue, word]) => `${word},${clue}\n`);
  writeFileSync(join(cwd, "french.csv"), `Word,Clue\n${rows.join("")}`);

  wordtangle("make - -o pets.txt", "cat: It purrs\nrabbit\nparrot: It repeats itself\n");
  play(wordtangle);
  spell(wordtangle);
  practise(wordtangle, cwd);
  wordtangle("print pets.txt -o pets.pdf");
  assert.match(readFileSync(join(cwd, "pets.pdf"), "latin1"), /^%PDF-.*%%EOF\s*$/s);
  const { code } = wordtangle("share pets.txt --html pets.html");
  assert(readFileSync(join(cwd, "pets.html"), "utf8").includes(code), "The page has no puzzle.");
  const server = spawn(command, ["web", "--port", "0", "--no-open", "--json"], { env });
  try {
    const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
    assert.match(await (await fetch(url)).text(), /<title>WordTangle/);
  } finally {
    server.kill();
  }
  console.log("The installed command plays, spells, practises, makes, prints, shares and serves.");
  return wordtangle;
}

function play(wordtangle) {
  const win = (line, moves) => assert.equal(wordtangle(line, moves.join("\n")).status, "won", line);
  const paths = wordtangle("solve pets.txt").rounds.map((round) => round.directions);
  win("pets.txt 3", paths);
  win("jumble --word house --scrambled ohues", ["swap 0 1", "swap 3 4"]);
  // A lost daily tells its answers, which then win it.
  const { thread, answers } = wordtangle(`daily thread --date ${DAY}`, "give up");
  const traces = answers.map(({ answer }) => `trace ${answer}`);
  win(`daily thread --date ${DAY} --again`, [`pull ${thread}`, ...traces]);
}

/** The first word lacks its accent, so it is typed out, and asked once more at the end. */
function spell(wordtangle) {
  const { marked } = wordtangle("spell french.csv", "answer l'ecole");
  assert.deepEqual([marked.right, marked.why], [false, "accents"]);
  const rest = [...Object.values(FRENCH), FRENCH.school].map((word) => `answer ${word}`);
  const { status, unaided, of } = wordtangle("resume", rest.join("\n"));
  assert.deepEqual({ status, unaided, of }, { status: "won", unaided: 2, of: 3 });
}

/** Each move is made by a new process, so each must have been saved. */
function practise(wordtangle, cwd) {
  const session = (daysLater) => {
    const shift = Date.parse(`${DAY}T12:00`) + daysLater * 86_400_000 - Date.now();
    const clock = `const { now } = Date; Date.now = () => now() + ${shift};`;
    writeFileSync(join(cwd, "clock.cjs"), clock);
    const move = (input) =>
      wordtangle("practise french.csv", input, { NODE_OPTIONS: "--require ./clock.cjs" });
    let state = move("");
    const steps = [];
    while (state.practice.step !== "done") {
      const { step } = state.practice;
      assert(steps.push(step) < 30, `The session does not end: ${steps}`);
      state = move({ meet: "next", spell: `answer ${FRENCH[state.clue]}` }[step] ?? "give up");
    }
    return { steps: [...new Set(steps)], known: state.practice.known };
  };
  assert.deepEqual(session(0), { steps: ["meet", "jumble", "tangle", "spell"], known: 0 });
  assert.deepEqual(session(2), { steps: ["spell"], known: 3 });
}
