import { isatty } from "node:tty";
import { shareResult } from "@wordtangle/core";
import { type KeptGame, printable } from "@wordtangle/io";
import type { KeptPractice } from "@wordtangle/io/practice";
import { type Dialect, GIVE_UP } from "../games/dialect.ts";
import { terminalGame } from "../games/games.ts";
import { askLine, askTyped, hasLineWaiting } from "../input/line-reader.ts";
import { hasPerson, type Modes } from "../output/modes.ts";
import { report, say, warn } from "../output/streams.ts";
import type { Framing } from "../screen/scene.ts";
import type { FrontEnd } from "./front-end.ts";

/** A save holds every move, so a long script is saved after each batch and not each command. */
const BATCH = 200;

/** Play by lines of text, for pipes, scripts and screen readers. */
export function byLines(modes: Modes): FrontEnd {
  return {
    play: (game, framing) => play(game, framing, modes),
    practise: (practice) => practise(practice, modes),
    notify: warn,
  };
}

/** The game or session that the commands go to. */
interface Subject extends Pick<Framing, "heading" | "bank"> {
  readonly daily?: string;
  readonly hintsOff?: boolean;
  playing(): boolean;
  save(): Promise<unknown>;
}

async function play(game: KeptGame, framing: Framing, modes: Modes): Promise<boolean> {
  const { playthrough, record } = game;
  const { daily } = record;
  const { hintsOff } = playthrough.getView();
  const { json, plain = false } = modes;
  const dialect = await terminalGame(playthrough.kind).dialect(playthrough, plain, framing);
  const playing = (): boolean => playthrough.getStatus() === "playing";
  await converse(dialect, { ...framing, daily, hintsOff, playing, save: () => game.save() }, modes);
  if (playing()) return false;
  const result = shareResult(playthrough.getView(), daily);
  // Its rows of symbols are slow to hear, and only a daily's result is one to compare.
  if (!json && !plain) say("", result, "");
  else if (!json && daily) say("To share:", result);
  return true;
}

async function practise(practice: KeptPractice, modes: Modes): Promise<void> {
  const { practiceDialect } = await import("../games/practice/dialect.ts");
  const { titleOf } = await import("../games/practice/summary.ts");
  // A script's session ends when it is done, as its game does. A person is offered another.
  const waits = hasPerson(modes);
  const { session } = practice;
  const playing = (): boolean => {
    const { step, canGoOn } = session.getView();
    return step !== "done" || (waits && canGoOn);
  };
  const subject = {
    heading: `Practice · ${titleOf(practice)}`,
    playing,
    save: () => practice.save(),
  };
  await converse(practiceDialect(session, modes.plain ?? false, waits), subject, modes);
}

/** Takes commands and answers them, until the play is over or the player leaves. */
async function converse(dialect: Dialect, subject: Subject, { json, plain }: Modes): Promise<void> {
  const { heading, bank = [], daily, hintsOff, playing, save } = subject;
  // Replies are held back until the moves that they tell of are saved.
  const replies: (() => void)[] = [];
  const tell = (lines: () => readonly string[], fields: object = {}): void => {
    const [value, text] = json ? [{ ...dialect.json(), daily, ...fields }, []] : [{}, lines()];
    replies.push(() => report({ json }, value, text));
  };
  const flush = (): void => {
    for (const reply of replies.splice(0)) reply();
  };

  const invitation = playing() ? ["Type help for the commands."] : [];
  const bankLines = bank.length > 0 ? [`Word bank: ${bank.join(", ")}.`] : [];
  const board = (): string[] => [...bankLines, ...dialect.board()];
  tell(() => [plain ? heading.replaceAll(" ·", ",") : heading, ...invitation, ...board()], {
    title: heading,
    ...(bank.length > 0 && { wordBank: bank }),
  });
  flush();
  await save();
  while (playing()) {
    const typed = await askTyped();
    if (typed === null) break;
    const command = typed.toLowerCase();
    const seen = command === "board" ? board() : dialect.look(command);
    if (command === "help" || command === "?") {
      const help = dialect.help.filter((line) => !(hintsOff && line.startsWith("  hint ")));
      tell(() => help, { help });
    } else if (seen) {
      tell(() => seen, { lines: seen });
    } else if (!json && !(await confirmed(command, dialect))) {
      tell(() => [dialect.position()]);
    } else {
      const before = dialect.position();
      const refusal = dialect.run(command, typed);
      const problem = refusal && printable(refusal.message);
      if (problem && !json) replies.push(() => (refusal.isNews ? say : warn)(problem));
      // The review of a finished Jumble takes a while to work out.
      if (!playing()) await save();
      // After a command that changed nothing, the last hint or verdict is no longer news.
      const unchanged = refusal !== null && dialect.position() === before;
      tell(
        unchanged ? () => [before] : dialect.update,
        refusal
          ? { [refusal.isNews ? "message" : "rejected"]: problem, reason: refusal.reason }
          : {},
      );
      if (dialect.goOn?.()) tell(() => ["", ...dialect.board()]);
    }
    if (!hasLineWaiting() || isatty(0) || replies.length >= BATCH) {
      await save();
      flush();
    }
  }
  await save();
  flush();
}

/** A person is asked first; a script is taken at its word. */
async function confirmed(command: string, dialect: Dialect): Promise<boolean> {
  if (!isatty(0)) return true;
  const caution = GIVE_UP.test(command) ? "Giving up loses the game." : dialect.caution(command);
  if (!caution) return true;
  say(`${caution} Go ahead? Type yes or no.`);
  return /^y(es)?$/.test((await askLine()) ?? "");
}
