import { InputError } from "@wordtangle/core";
import { type KeptGame, printable, type SavedGames } from "@wordtangle/io";
import { headingOf, terminalGame } from "../games/games.ts";
import type { Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { ANSWER_IS_NO, report, warn } from "../output/streams.ts";
import { clipped } from "../output/text.ts";
import { isQueuePlace, labelOf, playQueue, readQueue } from "../play/queue.ts";
import { Session } from "../play/session.ts";

interface Options extends Modes {
  /** A number from the list, or an id. */
  readonly game?: string;
  readonly list?: boolean;
  readonly dismiss?: boolean;
}

/** A begun game, and what tells it from the others. */
interface ListedGame {
  readonly id: string;
  readonly title: string;
  readonly reminder: string;
  readonly dismissed: boolean;
}

const LONGEST_REMINDER = 60;

export async function resume(options: Options): Promise<void> {
  const session = new Session(options);
  const { progress } = session;
  if (options.list) return list(await begunGames(progress), options);
  const game = await findGame(progress, options.game);
  if (!game) return reportNoGame();
  const { id } = game.record;
  if (options.dismiss) {
    await progress.dismiss(id);
    const advice = `To play it after all: ${PROGRAM} resume ${id}`;
    return report(options, { dismissed: id }, [`Dismissed ${titleOf(game)}. ${advice}`]);
  }
  if (options.game !== undefined) await progress.bringBack(id);
  const place = isQueuePlace(game.context?.files) ? game.context.files : { number: 1, rest: [] };
  try {
    const goesOn = await session.play(game, noteOf(game), place.rest.length > 0);
    if (goesOn && place.rest.length > 0) {
      await playQueue(session, place.rest, readQueue(place.rest), place.number);
    }
  } finally {
    await session.close();
  }
}

/** Every unfinished game with a move, the latest first and the dismissed ones last. */
export async function begunGames(progress: SavedGames): Promise<ListedGame[]> {
  const listed = (dismissed: boolean) => (game: KeptGame) => {
    const view = game.playthrough.getView();
    const reminder = clipped(terminalGame(view.kind).reminder(view), LONGEST_REMINDER);
    return { id: game.record.id, title: titleOf(game), reminder, dismissed };
  };
  return [
    ...(await progress.begun()).map(listed(false)),
    ...(await progress.dismissed()).map(listed(true)),
  ];
}

async function findGame(progress: SavedGames, name?: string): Promise<KeptGame | null> {
  if (name === undefined) return (await progress.unfinished())[0] ?? null;
  const games = await begunGames(progress);
  const id = games.find(({ id }, at) => name === id || name === String(at + 1))?.id;
  if (id) return progress.find(id);
  throw new InputError(`There is no begun game "${name}". See ${PROGRAM} resume --list.`);
}

export function describe({ title, reminder, dismissed }: ListedGame): string {
  return `${title}${dismissed ? " (dismissed)" : ""}: ${reminder}`;
}

function list(games: readonly ListedGame[], modes: Modes): void {
  const lines = games.map((game, at) => `${at + 1}. ${describe(game)}`);
  report(modes, { games }, lines);
  if (games.length === 0) reportNoGame();
}

function reportNoGame(): void {
  warn(`There is no unfinished game. Try: ${PROGRAM} daily`);
  process.exitCode = ANSWER_IS_NO;
}

function titleOf(game: KeptGame): string {
  return headingOf(game.record, noteOf(game));
}

function noteOf({ context }: KeptGame): string | undefined {
  if (isQueuePlace(context?.files)) return labelOf(context.files);
  return typeof context?.level === "string" ? printable(context.level) : undefined;
}
