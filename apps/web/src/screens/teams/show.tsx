import type { GameSet } from "@wordtangle/core";
import {
  CONTEST_POINTS,
  type Contest,
  type ContestMove,
  type ContestView,
  contestView,
  withContestMove,
  withoutLastMove,
} from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { rich, t, tn } from "../../ui/words.ts";
import { Countdown } from "./countdown.tsx";
import { Question } from "./question.tsx";
import { Podium, Scoreboard } from "./scores.tsx";
import { colourOf, Mascot } from "./team.tsx";

const ICONS: Partial<Record<ContestMove, IconName>> = {
  finish: "flag",
  letter: "hint",
  wrong: "close",
  right: "check",
};

/** A contest under way, or its podium. */
export function Show(props: {
  set: GameSet;
  contest: Contest;
  onChange: (contest: Contest) => void;
  onSetUp: () => void;
}): JSX.Element {
  const { set, contest, onChange, onSetUp } = props;
  const { teams, seconds } = contest;
  const view = contestView(set, contest);
  const play = (move: ContestMove): void => onChange(withContestMove(set, contest, move));
  const undo = (
    <button
      type="button"
      class="button"
      data-undo
      onClick={() => (contest.moves.length > 0 ? onChange(withoutLastMove(contest)) : onSetUp())}
    >
      <Icon name="undo" />
      {t("Undo")}
    </button>
  );
  // The podium has no main button, so a press too many on the clicker does nothing.
  if (view.phase === "over") {
    return (
      <>
        <Podium teams={teams} view={view} />
        <div class="teams-controls" data-once>
          {undo}
          <button type="button" class="button" onClick={onSetUp}>
            {t("New contest")}
          </button>
        </div>
      </>
    );
  }
  const isOpen = view.phase !== "marking" && view.phase !== "settled";
  const names: Record<ContestMove, string> = {
    finish: t("Finish"),
    letter: t("Letter −{points}|show one, at a cost", { points: CONTEST_POINTS.letter }),
    show: t("Show the answer"),
    wrong: t("Wrong|an answer"),
    right: t("Right|an answer"),
    next: t("Go on"),
  };
  const { team, headline } = bannerOf(view, teams);
  return (
    <>
      <div class={`teams-banner ${view.phase}`} style={colourOf(team)}>
        <div role="status">
          {team !== null && <Mascot team={team} />}
          <p key={`${view.word} ${view.judged}`}>{headline}</p>
          {view.phase !== "settled" && (
            <b key={view.points}>{tn("1 point", "{count} points", { count: view.points })}</b>
          )}
        </div>
        {seconds > 0 && isOpen && (
          <Countdown key={`${view.word} ${view.phase}`} seconds={seconds} />
        )}
      </div>
      <Question key={view.word} set={set} view={view} isOpen={isOpen} onVerdict={play} />
      <Scoreboard teams={teams} view={view} />
      <div class="teams-controls" data-once>
        {undo}
        {view.moves.map((move) => {
          const [isMain, icon] = [move === view.moves.at(-1), ICONS[move]];
          return (
            <button
              key={isMain ? "main" : move}
              type="button"
              class={isMain ? "button primary" : "button"}
              data-main={isMain || undefined}
              onClick={() => play(move)}
            >
              {icon && <Icon name={icon} />}
              {names[move]}
            </button>
          );
        })}
      </div>
    </>
  );
}

/** What the banner says, and the team whose colour it has. */
function bannerOf(view: ContestView, teams: readonly string[]) {
  const { phase, owner, isSteal, won } = view;
  const winners = [...won.keys()].filter((team) => won[team]! > 0);
  const alone = winners.length === 1 ? winners[0]! : null;
  const team = phase === "settled" ? alone : (view.team ?? owner);
  const name = <bdi>{teams[team ?? 0]}</bdi>;
  const headline = () => {
    if (phase === "settled") {
      if (winners.length === 0) return t("Nobody had it");
      if (team === null) return isSteal ? t("Stolen!") : t("Well done!");
      return isSteal ? rich("Stolen by {name}!", { name }) : rich("Well done, {name}!", { name });
    }
    if (phase === "marking") return rich("{name}, show your slate", { name });
    if (phase === "stealing") return rich("{name}, steal it!", { name });
    if (team === null) return t("Everyone: write it down!");
    return phase === "writing"
      ? rich("{name}, your word. All write!", { name })
      : rich("{name}, your turn", { name });
  };
  return { team, headline: headline() };
}
