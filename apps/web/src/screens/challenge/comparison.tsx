import "./challenge.css";
import { compareScores, counted, type Kind, type Score } from "@wordtangle/core";
import type { JSX } from "preact";
import { Stars } from "../../ui/icon.tsx";
import { WORDS } from "../today/game-words.ts";

/** A score as its stars and what it cost. */
export function ScoreLine({ kind, score }: { kind: Kind; score: Score }): JSX.Element {
  const { stars, missed, spent, hints } = score;
  if (stars === 0) return <span class="score">{`${counted(missed, "word")} unsolved`}</span>;
  return (
    <span class="score">
      <Stars count={stars} /> {WORDS[kind].spent(spent)} · {counted(hints, "hint")}
    </span>
  );
}

/** The player's score beside a friend's, and who did better. */
export function Comparison(props: { kind: Kind; yours: Score; friends: Score }): JSX.Element {
  const { kind, yours, friends } = props;
  const lead = compareScores(yours, friends);
  return (
    <table class="comparison">
      <caption>
        {lead > 0 && "You beat your friend!"}
        {lead < 0 && "Your friend wins this one."}
        {lead === 0 && "It’s a tie!"}
      </caption>
      <tbody>
        {Object.entries({ You: yours, Friend: friends }).map(([who, score]) => (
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
