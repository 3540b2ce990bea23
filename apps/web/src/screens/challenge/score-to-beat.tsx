import { type DailyKind, readChallenge } from "@wordtangle/core";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import { ScoreLine } from "./comparison.tsx";

/** A friend's score, above the board. */
export default function ScoreToBeat(props: { kind: DailyKind; code: unknown }): JSX.Element | null {
  const score = readChallenge(props.code);
  if (!score) return null;
  return (
    <aside class="score-to-beat" aria-label={t("Your friend’s score")}>
      <b>{t("To beat")}</b> <ScoreLine kind={props.kind} score={score} />
    </aside>
  );
}
