import { counted, DIFFICULTIES, dailyId, localDate, type Rules } from "@wordtangle/core";
import type { SavedGames } from "@wordtangle/io";
import { type DailyState, isLeft, readToday } from "@wordtangle/io/internal/progress";
import { openProgress, savesFolder } from "../files/saves.ts";
import { DAILIES } from "../games/games.ts";
import { type Choice, choose } from "../input/choices.ts";
import { hasScreen, type Modes } from "../output/modes.ts";
import { paint } from "../output/paint.ts";
import { say } from "../output/streams.ts";
import { habitLines } from "../play/habit.ts";
import { begunGames, describe, resume } from "./resume.ts";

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

function dailyChoice(progress: SavedGames, daily: DailyState): Choice<Action> {
  const { kind, state } = daily;
  const finished = !isLeft(daily);
  return {
    label: `Today's ${DAILIES[kind].name}${finished ? `, ${state}` : ""}`,
    hint: finished ? "see the result or play again" : DAILIES[kind].pitch,
    done: finished,
    async value(modes) {
      // Midnight may have passed, or another terminal finished the game, since the menu was drawn.
      const date = localDate(Date.now());
      const game = await progress.find(dailyId(kind, date));
      const isOver = game !== null && game.playthrough.getStatus() !== "playing";
      const again = isOver && (await choose("You have finished it.", FINISHED_CHOICES, modes));
      if (again === null) return;
      await (await import("./daily.ts")).daily({ ...modes, game: kind, date, again });
    },
  };
}

async function continueChoice(progress: SavedGames): Promise<Choice<Action>[]> {
  const games = await begunGames(progress);
  if (games.length === 0) return [];
  const choices = games.map((game) => ({ value: game.id, label: describe(game) }));
  const shown = choices.filter((_, at) => !games[at]!.dismissed);
  const hidden = choices.slice(shown.length);
  const pick =
    (message: string, among: typeof choices, dismiss: boolean): Action =>
    async (modes) => {
      const game = await choose(message, among, modes);
      if (game) await resume({ ...modes, game, dismiss });
    };
  const actions: Choice<Action>[] = shown.map(({ label, value: game }) => ({
    label,
    value: (modes) => resume({ ...modes, game }),
  }));
  if (shown.length > 0) {
    actions.push({
      label: "Dismiss a game",
      hint: "with no loss",
      value: pick("Dismiss which?", shown, true),
    });
  }
  if (hidden.length > 0) {
    actions.push({ label: "Dismissed games", value: pick("Play which?", hidden, false) });
  }
  const value: Action = async (modes) => (await choose("Which game?", actions, modes))?.(modes);
  return [{ label: "Continue", hint: counted(shown.length, "begun game"), value }];
}

/** Somebody with no list in practice sees nothing of it, and loads none of it. */
async function practiceChoice(): Promise<Choice<Action>[]> {
  const keys = await savesFolder().list!("practice/lists/").catch(() => []);
  return keys.length > 0 ? (await import("./practise.ts")).menuChoice() : [];
}

const stats: Action = async (modes) => (await import("./stats.ts")).stats(modes);
const web: Action = async (modes) => (await import("./web.ts")).web(modes);

/** Offers every way to play, and comes back after each game and at midnight. */
export async function menu(flags: Modes): Promise<void> {
  const modes = { ...flags, fromMenu: true };
  const progress = openProgress();
  for (;;) {
    const date = localDate(Date.now());
    const today = await readToday(progress, date);
    const choices: Choice<Action | null>[] = [
      ...today.map((daily) => dailyChoice(progress, daily)),
      ...(await practiceChoice()),
      ...(await continueChoice(progress)),
      { label: "Themes", hint: "endless WordTangles", value: themedGame },
      { label: "Jumble", hint: "easy, medium, hard or custom", value: jumbleGame },
      { label: "Stats", value: stats },
      { label: "Play in the browser", value: web },
      { label: "Quit", value: null },
    ];
    if (hasScreen(modes)) {
      const { intro, log } = await import("@clack/prompts");
      intro(paint.tile(" Word") + paint.lit("Tangle "));
      log.message(habitLines(today).join("\n"));
    } else {
      say(...habitLines(today));
    }
    // A timer set for midnight would run late after the machine has slept.
    const newDay = new AbortController();
    const watch = setInterval(() => localDate(Date.now()) !== date && newDay.abort(), 1_000);
    const action = await choose("What shall we play?", choices, modes, newDay.signal);
    clearInterval(watch);
    if (!action && newDay.signal.aborted && hasScreen(modes)) continue;
    await action?.(modes);
    if (!action || action === web) return;
    say("");
  }
}
