import { challengeCode, readChallenge, scoreOf } from "@wordtangle/core";
import type { GameSaver, KeptGame } from "./game-saver.ts";

/**
 * Keeps the score in a link with its game, and gives the score to beat as a `challengeCode`. A link
 * with exactly the player's own result is taken for the one that they shared, and changes nothing.
 */
export async function keepScoreToBeat(
  saver: GameSaver,
  { record, playthrough, context }: KeptGame,
  linked: string,
): Promise<unknown> {
  const [score, view] = [readChallenge(linked), playthrough.getView()];
  const beat = score && challengeCode(score);
  const isOwn = view.status !== "playing" && beat === challengeCode(scoreOf(view));
  if (!beat || isOwn) return context?.beat;
  await saver.setContext(record.id, { ...context, beat });
  return beat;
}
