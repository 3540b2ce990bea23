import {
  type GameSet,
  InputError,
  messageOf,
  newRecord,
  pupilName,
  SetRun,
  wordBank,
} from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import { encodeResultCode, filledForm, SavedRuns, setId } from "@wordtangle/io/sets";
import { savesFolder } from "../files/saves.ts";
import { terminalGame } from "../games/games.ts";
import { askText } from "../input/prompts.ts";
import { marksText } from "../output/marks.ts";
import { hasPerson, type Modes } from "../output/modes.ts";
import { report, warn } from "../output/streams.ts";
import { openFrontEnd } from "./session.ts";

interface Options extends Modes {
  readonly name?: string;
  readonly again?: boolean;
}

/** Plays or resumes a pupil's run, and ends with the code to hand in, even if they leave early. */
export async function playSet(options: Options, set: GameSet): Promise<void> {
  const runs = new SavedRuns(savesFolder(), { onWarning: ({ message }) => warn(message) });
  let run = await openRun(options, set, runs);
  if (!run) return;
  if (run.current) run = await playOn(options, run, runs);
  else warn(`${run.name} has finished this set already. Add --again to play it afresh.`);

  const marks = run.marks();
  const result = encodeResultCode(run);
  const finished = run.current === null;
  const form = filledForm(run);
  report(options, { result, name: run.name, ...marks, finished, form: form?.link }, [
    `${run.name}${finished ? " scored" : " has so far scored"} ${marksText(marks)}.`,
    ...(finished ? [] : ["To go on, open the set again with the same name."]),
    "Hand in this code:",
    result,
    ...(form ? [`Or send it with your teacher's form, at ${form.host}:`, form.link] : []),
  ]);
}

/** The run of whoever is playing; `null` if they back out. */
async function openRun(options: Options, set: GameSet, runs: SavedRuns): Promise<SetRun | null> {
  for (;;) {
    const name = await nameOf(options);
    if (name === null) return null;
    // A store that cannot be read is reported by the first save.
    const kept = options.again ? null : await runs.find(set, name).catch(() => null);
    if (!kept) return new SetRun(set, { name, startedAt: Date.now() });
    // A name that was typed at the prompt, and has played here before, may be a classmate's.
    if (options.name !== undefined || kept.getRecord().games.length === 0) return kept;
    const question = "Someone with this name has played here. Was it you? (yes or no)";
    const reply = await askText(question, notYesOrNo, options);
    if (reply === null) return null;
    if (/y/i.test(reply)) return kept;
    warn("Then add your last name.");
  }
}

function notYesOrNo(reply: string): string | undefined {
  return /^(y|yes|n|no)$/i.test(reply.trim()) ? undefined : "Type yes or no.";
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

/** Plays the rest of a run, and returns it, or another terminal's if that one got further. */
async function playOn(modes: Modes, opened: SetRun, runs: SavedRuns): Promise<SetRun> {
  let run = opened;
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
    const ahead = await runs.ahead(run).catch(() => null);
    if (ahead) frontEnd.notify("This set was played further in another terminal, and that counts.");
    run = ahead ?? run;
  }
  frontEnd.close?.();
  return run;
}
