import { readChallenge } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { progress } from "../../platform/progress.ts";
import { t } from "../../ui/words.ts";
import { ScoreLine } from "./comparison.tsx";

/** A friend's score, above the board. It stays with the game, however that is next opened. */
export default function ScoreToBeat(props: { game: KeptGame; code: string }): JSX.Element | null {
  const { game, code } = props;
  const score = readChallenge(code);
  useEffect(() => {
    if (score && game.context?.beat !== code) progress.setContext(game.record.id, { beat: code });
  }, []);
  if (!score) return null;
  return (
    <aside class="score-to-beat" aria-label={t("Your friend’s score")}>
      <b>{t("To beat")}</b> <ScoreLine kind={game.playthrough.kind} score={score} />
    </aside>
  );
}
