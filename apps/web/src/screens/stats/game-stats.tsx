import { counted, type Kind, type Stats } from "@wordtangle/core";
import type { JSX } from "preact";
import { GAMES } from "../../games/games.ts";
import { useToday } from "../../platform/clock.ts";
import { WORDS } from "../today/game-words.ts";

/** One game's figures and chart. */
export function GameStats({ kind, stats }: { kind: Kind; stats: Stats }): JSX.Element {
  const { name } = GAMES[kind];
  const today = useToday();
  const figures = {
    Played: stats.played,
    Won: stats.won,
    Streak: stats.streak,
    "Best streak": stats.bestStreak,
  };
  return (
    <section class="card stack" aria-label={name}>
      <h2>{name}</h2>
      <dl class="stats-figures">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure.toLocaleString("en-GB")}</dd>
          </div>
        ))}
      </dl>
      {stats.chart.some(Boolean) ? (
        <Chart kind={kind} bars={stats.chart} />
      ) : (
        <div class="stats-empty">
          <p class="muted">Win a game to start your chart.</p>
          <a class="button" href={`#/daily/${kind}/${today}`}>
            {`Today’s ${name}`}
          </a>
        </div>
      )}
    </section>
  );
}

function Chart({ kind, bars }: { kind: Kind; bars: readonly number[] }): JSX.Element {
  const { chart, bar } = WORDS[kind];
  const longest = Math.max(...bars);
  return (
    <table class="stats-chart">
      <caption class="eyebrow">{chart}</caption>
      <tbody>
        {bars.map((wins, over) => (
          <tr key={bar(over)}>
            <th scope="row">{over === bars.length - 1 ? `${bar(over)} or more` : bar(over)}</th>
            <td aria-label={counted(wins, "win")}>
              <span
                class={wins === 0 ? "stats-bar stats-none" : "stats-bar"}
                style={{ width: `${(100 * wins) / longest}%` }}
              >
                {wins}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
