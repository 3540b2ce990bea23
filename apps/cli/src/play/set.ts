import {
  counted,
  type GameSet,
  InputError,
  messageOf,
  newRecord,
  pupilName,
  SetRun,
  wordBank,
} from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import { encodeResultCode, SavedRuns, setId } from "@wordtangle/io/sets";
import { savesFolder } from "../files/saves.ts";
import { terminalGame } from "../games/games.ts";
import { askText } from "../input/prompts.ts";
import { hasPerson, type Modes } from "../output/modes.ts";
import { report, warn } from "../output/streams.ts";
import { openFrontEnd } from "./session.ts";

interface Options extends Modes {
  readonly name?: string;
  readonly again?: boolean;
}

/** Plays or resumes a pupil's run, and ends with the code to hand in, even if they leave early. */
export async function playSet(options: Options, set: GameSet): Promise<void> {
  const name = await nameOf(options);
  if (name === null) return;
  const runs = new SavedRuns(savesFolder());
  // A store that cannot be read is reported by the first save.
  const kept = options.again ? null : await runs.find(set, name).catch(() => null);
  const run = kept ?? new SetRun(set, { name, startedAt: Date.now() });
  if (run.current) await playOn(options, run, runs);
  else warn(`${run.name} has finished this set already. Add --again to play it afresh.`);

  const { found, of } = run.score();
  const result = encodeResultCode(run);
  const finished = run.current === null;
  report(options, { result, name: run.name, found, of, finished }, [
    `${run.name} found ${found} of ${counted(of, "word")}${finished ? "" : " so far"}.`,
    ...(finished ? [] : ["To go on, open the set again with the same name."]),
    "Hand in this code:",
    result,
  ]);
}

async function nameOf(options: Options): Promise<string | null> {
  if (options.name !== undefined) return pupilName(options.name);
  if (!hasPerson(options)) throw new InputError("This is a set. Say who is playing with --name.");
  const complaint = (reply: string): string | undefined => {
    try {
      pupilName(reply);
    } catch (error) {
      return messageOf(error).message;
    }
  };
  return askText("What is your name?", complaint, options);
}

async function playOn(modes: Modes, run: SetRun, runs: SavedRuns): Promise<void> {
  const { set } = run;
  const frontEnd = await openFrontEnd(modes);
  let warned = false;
  const save = (): Promise<void> =>
    runs.save(run).catch((error: unknown) => {
      if (!warned) frontEnd.notify(`Progress is not being saved. ${messageOf(error).message}`);
      warned = true;
    });
  for (let goOn = true; goOn && run.current; ) {
    const { index, playthrough } = run.current;
    const record = newRecord(playthrough.puzzle, { id: setId(set) }, run.startedAt);
    const game: KeptGame = { record, playthrough, save };
    const count = set.games.length;
    const place = count > 1 && `game ${index + 1} of ${count}`;
    const parts = [terminalGame(playthrough.kind).name, set.title, place];
    const heading = parts.filter(Boolean).join(" · ");
    const framing = { heading, more: index + 1 < count, bank: wordBank(set, index) };
    goOn = await frontEnd.play(game, framing);
  }
  frontEnd.close?.();
}
