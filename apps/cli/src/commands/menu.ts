import { DIFFICULTIES, dailyId, type GameKind, localDate, type Rules } from "@wordtangle/core";
import type { Progress } from "@wordtangle/io";
import { openProgress } from "../files/saves.ts";
import { type Choice, choose } from "../input/choices.ts";
import { hasScreen, type Modes } from "../output/modes.ts";
import { paint } from "../output/paint.ts";
import { say } from "../output/streams.ts";
import { headingOf } from "../play/session.ts";

type Action = (modes: Modes) => Promise<void>;

const RULE_CHOICES: readonly Choice<Rules>[] = [
  { value: "classic", label: "Classic", hint: "swap, move and bump" },
  { value: "sort", label: "Sort", hint: "swap, move and sort" },
];
const FINISHED_CHOICES: readonly Choice<boolean>[] = [
  { value: false, label: "See the result" },
  { value: true, label: "Play again", hint: "for practice" },
];

function named<const T extends string>(values: readonly T[]): Choice<T>[] {
  return values.map((value) => ({ value, label: value[0]!.toUpperCase() + value.slice(1) }));
}

async function themedGame(modes: Modes): Promise<void> {
  const [{ THEMES }, { tangle }] = await Promise.all([
    import("@wordtangle/io/themes"),
    import("./tangle.ts"),
  ]);
  const themes = [{ value: "", label: "Surprise me" }, ...named(THEMES)];
  const theme = await choose("Which theme?", themes, modes);
  if (theme === null) return;
  const difficulty = await choose("How hard?", named(DIFFICULTIES), modes);
  if (difficulty) await tangle({ ...modes, theme: theme || undefined, difficulty });
}

async function jumbleGame(modes: Modes): Promise<void> {
  const level = await choose("How hard?", named([...DIFFICULTIES, "custom"]), modes);
  const rules = level && (await choose("Which rules?", RULE_CHOICES, modes));
  if (!rules) return;
  const { jumble } = await import("./jumble.ts");
  await jumble({ ...modes, rules, difficulty: level === "custom" ? undefined : level });
}

async function dailyChoice(progress: Progress, game: GameKind): Promise<Choice<Action>> {
  const date = localDate(Date.now());
  const status = (await progress.find(dailyId(game, date)))?.playthrough.getStatus() ?? "playing";
  const finished = status !== "playing";
  const [name, hint] =
    game === "tangle"
      ? ["WordTangle", "trace each clue's answer"]
      : ["Jumble", "unscramble one word"];
  return {
    label: `Today's ${name}${finished ? `, ${status}` : ""}`,
    hint: finished ? "see the result or play again" : hint,
    async value(modes) {
      const again = finished && (await choose("You have finished it.", FINISHED_CHOICES, modes));
      if (again === null) return;
      await (await import("./daily.ts")).daily({ ...modes, game, date, again, fromMenu: true });
    },
  };
}

const resume: Action = async (modes) => (await import("./resume.ts")).resume(modes);
const stats: Action = async (modes) => (await import("./progress.ts")).stats(modes);
const web: Action = async (modes) => (await import("./web.ts")).web(modes);

/** Offers every way to play, and comes back after each game. */
export async function menu(modes: Modes): Promise<void> {
  const progress = openProgress();
  for (;;) {
    const [latest] = await progress.unfinished();
    const choices: Choice<Action | null>[] = [
      await dailyChoice(progress, "tangle"),
      await dailyChoice(progress, "jumble"),
      ...(latest ? [{ label: "Continue", hint: headingOf(latest.record), value: resume }] : []),
      { label: "Themes", hint: "endless WordTangles", value: themedGame },
      { label: "Jumble", hint: "easy, medium, hard or custom", value: jumbleGame },
      { label: "Stats", value: stats },
      { label: "Play in the browser", value: web },
      { label: "Quit", value: null },
    ];
    if (hasScreen(modes)) {
      (await import("@clack/prompts")).intro(paint.tile(" Word") + paint.lit("Tangle "));
    }
    const action = await choose("What shall we play?", choices, modes);
    await action?.(modes);
    if (!action || action === web) return;
    say("");
  }
}
