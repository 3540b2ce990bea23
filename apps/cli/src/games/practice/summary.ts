import {
  counted,
  daysBetween,
  narrate,
  type PracticeGame,
  type PracticeOverview,
  type PracticeStep,
  type PracticeToday,
  type PracticeView,
  weekdayOf,
} from "@wordtangle/core";
import { narrateMove } from "@wordtangle/core/internal";
import type { KeptPractice } from "@wordtangle/io/practice";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const LONGEST_BAR = 30;

export const STEP_NAMES: Readonly<Record<PracticeStep, string>> = {
  meet: "New word",
  jumble: "Jumble",
  tangle: "WordTangle",
  spell: "Spell",
  done: "Done",
};

/** "Spanish", or "Spanish in reverse (Ana)". */
export function nameOf(of: { title: string; reverse?: boolean; learner: string }): string {
  const [way, who] = [of.reverse ? " in reverse" : "", of.learner && ` (${of.learner})`];
  return (of.title || "Words") + way + who;
}

export const titleOf = ({ list, learner }: KeptPractice): string => nameOf({ ...list, learner });

/** "14 due, 6 new". */
export function leftOf({ due, new: fresh }: Pick<PracticeToday, "due" | "new">): string {
  const parts = [due > 0 && `${due} due`, fresh > 0 && `${fresh} new`];
  return parts.filter(Boolean).join(", ") || "done for today";
}

/** How a step's game ended. One word is too few for a score, or for stars. */
export function endOf(game: PracticeGame): string {
  if (game.kind === "jumble") return narrate(game.getView());
  if (game.kind === "spell") {
    const view = game.getView();
    return narrateMove(view)?.message ?? `The word was: ${view.results[0]!.text}`;
  }
  return game.getStatus() === "won" ? "Every word is traced." : "That was the grid.";
}

function whenToComeBack({ day, comeBack }: PracticeToday): string {
  if (!comeBack) return "No word is waiting.";
  const days = daysBetween(day, comeBack);
  if (days === 1) return "Come back tomorrow.";
  const weekday = WEEKDAYS[weekdayOf(comeBack)];
  return days < 7 ? `Come back on ${weekday}.` : `Come back in ${days} days, on ${comeBack}.`;
}

/** What was learnt, and when to come back. The first line is the most needed. */
export function endingLines(view: PracticeView): string[] {
  const listed = (label: string, test: (word: PracticeView["practised"][0]) => boolean) => {
    const texts = view.practised.filter(test).map(({ text }) => text);
    return texts.length > 0 ? [`${label}: ${texts.join(" · ")}`] : [];
  };
  const opening = view.practised.length > 0 ? "" : "Nothing is due today. ";
  return [
    `${opening}You know ${view.known} of ${counted(view.of, "word")}. ${whenToComeBack(view)}`,
    ...listed("New today", ({ isNew, grade }) => isNew && grade === "right"),
    ...listed("Remembered", ({ isNew, grade }) => !isNew && grade === "right"),
    ...listed("With a hint", ({ grade }) => grade === "hinted"),
    ...listed("To try again tomorrow", ({ grade }) => grade === "wrong"),
  ];
}

/** A list's page. With `spoken`, the week has no bars. */
export function overviewLines(overview: PracticeOverview, spoken: boolean): string[] {
  const { known, of, learning, unseen, week, trickiest, words } = overview;
  const scale = Math.min(1, LONGEST_BAR / Math.max(...week.map(({ due }) => due)));
  const days = week.map(({ day, due }, ahead) => {
    const name = ahead === 0 ? "Today" : WEEKDAYS[weekdayOf(day)]!;
    const bar = "█".repeat(Math.ceil(due * scale));
    return spoken ? `  ${name}: ${due}` : `  ${name.padEnd(10)}${bar}${bar && " "}${due}`;
  });
  const aside = words.filter(({ state }) => state === "aside").map(({ text }) => text);
  return [
    `Known ${known} of ${of}, learning ${learning}, unseen ${unseen}. Now: ${leftOf(overview)}.`,
    "Due this week:",
    ...days,
    ...(trickiest.length > 0 ? ["Trickiest:"] : []),
    ...trickiest.map(({ text, misses, marks }) => `  ${text}: missed ${misses} of ${marks}`),
    ...(aside.length > 0 ? [`Set aside: ${aside.join(" · ")}`] : []),
  ];
}
