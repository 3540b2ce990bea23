import type { DailyKind, Stats } from "@wordtangle/core";
import type { JSX } from "preact";
import { GAMES } from "../../games/games.ts";
import { number, t, tn } from "../../ui/words.ts";
import { WORDS } from "../today/game-words.ts";

/** One game's figures and chart. */
export function GameStats({ kind, stats }: { kind: DailyKind; stats: Stats }): JSX.Element {
  const { name } = GAMES[kind];
  const figures = {
    [t("Played|games")]: stats.played,
    [t("Won|games")]: stats.won,
    [t("Streak")]: stats.streak,
    [t("Best streak")]: stats.bestStreak,
  };
  return (
    <section class="card stack" aria-label={name}>
      <h2>{name}</h2>
      <dl class="stats-figures">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{number(figure)}</dd>
          </div>
        ))}
      </dl>
      {stats.wonByLantern && (
        <p class="muted center">
          {tn("🏮 1 win by lantern", "🏮 {count} wins by lantern", { count: stats.wonByLantern })}
        </p>
      )}
      {stats.chart.some(Boolean) && <Chart kind={kind} bars={stats.chart} />}
    </section>
  );
}

function Chart({ kind, bars }: { kind: DailyKind; bars: readonly number[] }): JSX.Element {
  const { chart, bar, rank } = WORDS[kind];
  const longest = Math.max(...bars);
  return (
    <table class="stats-chart">
      <caption class="eyebrow">{chart()}</caption>
      <tbody>
        {bars.map((wins, over) => (
          <tr key={bar(over)}>
            <th scope="row">
              {rank && <b>{rank(over)} · </b>}
              {over === bars.length - 1 ? t("{number} or more", { number: bar(over) }) : bar(over)}
            </th>
            <td aria-label={tn("1 win", "{count} wins", { count: wins })}>
              <span
                class={wins === 0 ? "stats-bar stats-none" : "stats-bar"}
                style={{ width: `${(100 * wins) / longest}%` }}
              >
                {number(wins)}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
