import "./challenge.css";
import { compareScores, type DailyKind, type Score } from "@wordtangle/core";
import type { JSX } from "preact";
import { Stars } from "../../ui/stars.tsx";
import { t, tn } from "../../ui/words.ts";
import { WORDS } from "../today/game-words.ts";

/** A score as its stars and what it cost. */
export function ScoreLine({ kind, score }: { kind: DailyKind; score: Score }): JSX.Element {
  const { stars, missed, spent, hints } = score;
  if (stars === 0)
    return (
      <span class="score">
        {tn("1 word unsolved", "{count} words unsolved", { count: missed })}
      </span>
    );
  return (
    <span class="score">
      <Stars count={stars} /> {WORDS[kind].spent(spent)} ·{" "}
      {tn("1 hint", "{count} hints", { count: hints })}
    </span>
  );
}

/** The player's score beside a friend's, and who did better. */
export function Comparison(props: { kind: DailyKind; yours: Score; friends: Score }): JSX.Element {
  const { kind, yours, friends } = props;
  const lead = compareScores(yours, friends);
  return (
    <table class="comparison">
      <caption>
        {lead > 0 && t("You beat your friend!")}
        {lead < 0 && t("Your friend wins this one.")}
        {lead === 0 && t("It’s a tie!")}
      </caption>
      <tbody>
        {Object.entries({ [t("You")]: yours, [t("Friend")]: friends }).map(([who, score]) => (
          <tr key={who}>
            <th scope="row">{who}</th>
            <td>
              <ScoreLine kind={kind} score={score} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
