import {
  type GameMove,
  type GameSet,
  LIMITS,
  type RunGame,
  type RunRecord,
  refuse,
  requireArgument,
  SetRun,
  WORD_OUTCOMES,
} from "@wordtangle/core";
import { endedOutcomes, isTest, withWritten, wordsOf } from "@wordtangle/core/internal";
import { deflateSync, strToU8 } from "fflate";
import * as v from "valibot";
import { once, parseJson, validate, wholeNumber } from "../formats/fields.ts";
import { loadMoves } from "../formats/format.ts";
import { requireSaveSize } from "../progress/save-text.ts";
import {
  type CodeKind,
  codeBytes,
  damaged,
  findCode,
  inflate,
  sealed,
  toBase64,
} from "../share/code-text.ts";
import { formatOf } from "../stored-puzzle.ts";
import { LEFT_OUT } from "./misspellings.ts";
import { requireKnown, requireReadable, setId, setVersion } from "./set-document.ts";

const RUN_FORMAT = "wordtangle-run";
const PACKED_RUN: CodeKind = { letter: "p", route: "#", newest: 1 };
/** Moves that repeat deflate so well that a short code could hold more than a reader accepts. */
const MOST_PACKED_TEXT = 500_000;

/** The characters of suspend data that SCORM 1.2 promises to keep. */
export const SUSPEND_DATA_LIMIT = 4_096;

const shape = /* @__PURE__ */ once(() =>
  v.strictObject({
    format: v.string(),
    version: v.number(),
    set: v.string(),
    name: v.string(),
    startedAt: wholeNumber(0, 2 ** 48 - 1),
    games: v.array(
      v.union([
        v.strictObject({ moves: v.array(v.unknown()) }),
        v.strictObject({
          outcomes: v.array(v.picklist(WORD_OUTCOMES)),
          wrote: v.optional(
            v.array(
              v.pipe(v.string(), v.maxLength(LIMITS.writtenCharacters), v.regex(/^\P{Cc}*$/u)),
            ),
          ),
        }),
      ]),
    ),
  }),
);

/** For callers that the types do not check. */
export function requireRun(run: SetRun): void {
  requireArgument(run?.getRecord, "run", "new SetRun(set, { name, startedAt })");
}

/** A run holds no written forms, names or form, and belongs to its set with or without them. */
function runVersion({ title, settings, games }: GameSet): number {
  return setVersion({ title, settings, games: games.map((game) => withWritten(game, [])) });
}

/** A run as one line of JSON. It names its set, and does not hold it. */
export function runText(set: GameSet, { name, startedAt, games }: Required<RunRecord>): string {
  const stored = games.map((game, at) => {
    const format = formatOf(set.games[at]!.kind);
    return "moves" in game ? { moves: game.moves.map((move) => format.storeMove(move)) } : game;
  });
  const head = {
    format: RUN_FORMAT,
    version: runVersion(set),
    set: setId(set),
    name,
    startedAt: Math.floor(startedAt),
  };
  return JSON.stringify({ ...head, games: stored });
}

/** Reads and replays a run. Throws an `InputError` if it is damaged, newer or of another set. */
export function readRun(set: GameSet, text: string): SetRun {
  requireSaveSize(text);
  const data = parseJson(text);
  requireReadable(data, RUN_FORMAT);
  const stored = validate(shape(), data);
  if (stored.set !== setId(set) || stored.games.length > set.games.length) {
    refuse("set.other-run", {}, "The saved progress is of another set.");
  }
  requireKnown(stored.version, runVersion(set));
  const games = stored.games.map((game, at): RunGame => {
    if ("outcomes" in game && game.wrote) return game;
    // Release 2 left the words after a lost one as not reached.
    if ("outcomes" in game) return { outcomes: endedOutcomes(game.outcomes) };
    return { moves: loadMoves(formatOf(set.games[at]!.kind), game.moves) };
  });
  return new SetRun(set, { ...stored, games });
}

/**
 * A run in at most 4,096 letters, digits, hyphens and underscores, for SCORM's suspend data. Where
 * its moves would not fit, tests and finished games keep only their words' outcomes, and as many
 * misspellings as there is room for. If another game's thousands of moves still do not fit, it
 * resumes from an earlier move.
 */
export function packRun(run: SetRun): string {
  requireRun(run);
  const record = run.getRecord();
  const pack = (games: readonly RunGame[]): string | null => {
    const text = runText(run.set, { ...record, games });
    const code = sealed(`p1-${toBase64(deflateSync(strToU8(text), { level: 9 }))}`);
    return code.length <= SUSPEND_DATA_LIMIT && text.length <= MOST_PACKED_TEXT ? code : null;
  };
  let code = pack(record.games);
  for (let share = 1; code === null; share *= 0.9) code = pack(shortened(run, share));
  return code;
}

/** A run's games with all of their marks, and the first `share` of their misspellings and moves. */
function shortened(run: SetRun, share: number): RunGame[] {
  const { set, current } = run;
  const wrote = run.misspellings();
  const kept = Math.floor(wrote.length * share);
  const attempts = wrote.map((attempt = "", at) => (attempt && at >= kept ? LEFT_OUT : attempt));
  return set.games.slice(0, current ? current.index + 1 : undefined).map((puzzle, at) => {
    const [outcomes, own] = [run.outcomes(at), attempts.splice(0, wordsOf(puzzle).length)];
    if (isTest(puzzle)) return { outcomes, wrote: own };
    if (at !== current?.index) return { outcomes };
    const moves: GameMove[] = current.playthrough.getMoves();
    return { moves: moves.slice(0, Math.floor(moves.length * share)) };
  });
}

/** Resumes what `packRun` gave. Throws an `InputError` if it is damaged or of another set. */
export function unpackRun(set: GameSet, packed: string): SetRun {
  const code = findCode(packed, PACKED_RUN);
  if (!code) throw damaged();
  return readRun(set, inflate(codeBytes(code, PACKED_RUN)));
}
