import "./scores.css";
import type { ContestView } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Confetti } from "../../games/common/confetti.tsx";
import { rich, t, tn } from "../../ui/words.ts";
import { colourOf, Mascot } from "./team.tsx";

interface Props {
  readonly teams: readonly string[];
  readonly view: ContestView;
}

/** Every team's points, with what this word has won for it. */
export function Scoreboard({ teams, view }: Props): JSX.Element {
  const { scores, won } = view;
  const playing = view.phase === "writing" ? view.owner : view.team;
  return (
    <ul class="scoreboard" aria-label={t("Scores")}>
      {teams.map((name, team) => (
        <li key={team} style={colourOf(team)} aria-current={team === playing || undefined}>
          <Mascot team={team} />
          <bdi>{name}</bdi> <b key={scores[team]}>{scores[team]}</b>
          {won[team]! > 0 && (
            <i>
              <span dir="ltr"> +{won[team]}</span>
            </i>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The teams on steps, with the winners in the middle. */
export function Podium({ teams, view: { places, scores } }: Props): JSX.Element {
  const ranked = [...teams.keys()].sort((a, b) => places[a]! - places[b]!);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus({ preventScroll: true }), []);
  const isTie = places[ranked[1]!] === 1;
  return (
    <section class="podium">
      <h2 ref={heading} tabIndex={-1}>
        {isTie
          ? t("It’s a tie!")
          : rich("First place: {name}!", { name: <bdi>{teams[ranked[0]!]}</bdi> })}
      </h2>
      <ol style={{ "--teams": teams.length }}>
        {ranked.map((team, rank) => (
          <li
            key={team}
            value={places[team]}
            style={{ ...colourOf(team), "--place": places[team], order: rank % 2 ? -rank : rank }}
          >
            <span class="trophy" aria-hidden="true">
              {places[team] === 1 && "🏆"}
            </span>
            <Mascot team={team} />
            <bdi>{teams[team]}</bdi>
            <p>
              <b>{places[team]}</b> {tn("1 point", "{count} points", { count: scores[team]! })}
            </p>
          </li>
        ))}
      </ol>
      <Confetti />
    </section>
  );
}
