import { autocomplete, intro, select } from "@clack/prompts";
import { DIFFICULTIES, RULES } from "@wordtangle/core";
import { paint } from "../draw/paint.ts";
import { openProgress } from "../home.ts";
import type { Modes } from "../output.ts";
import { headingOf } from "../table.ts";

type Action = () => Promise<void>;

const capitalised = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

/** `null` when the player backs out. */
async function choose<T extends string>(message: string, values: readonly T[]): Promise<T | null> {
  const options = values.map((value: string) => ({ value, label: capitalised(value) }));
  const choice = await select({ message, options });
  return typeof choice === "symbol" ? null : (choice as T);
}

async function themedGame(modes: Modes): Promise<void> {
  const [{ THEMES }, { tangle }] = await Promise.all([
    import("@wordtangle/io/themes"),
    import("./tangle.ts"),
  ]);
  const options = [
    { value: "", label: "Surprise me" },
    ...THEMES.map((value) => ({ value, label: value })),
  ];
  const theme = await autocomplete({
    message: "Which theme? Type to search",
    options,
    maxItems: 8,
  });
  if (typeof theme === "symbol") return;
  const difficulty = await choose("How hard?", DIFFICULTIES);
  if (difficulty) await tangle({ ...modes, theme: theme || undefined, difficulty });
}

async function jumbleGame(modes: Modes): Promise<void> {
  const level = await choose("How hard?", [...DIFFICULTIES, "custom"]);
  const rules = level && (await choose("Which rules?", RULES));
  if (!rules) return;
  const { jumble } = await import("./jumble.ts");
  await jumble({ ...modes, rules, difficulty: level === "custom" ? undefined : level });
}

/** Offers every way to play, and comes back after each game. */
export async function menu(modes: Modes): Promise<void> {
  const progress = openProgress();
  const daily =
    (game: "tangle" | "jumble"): Action =>
    async () =>
      (await import("./daily.ts")).daily({ ...modes, game });
  for (;;) {
    const [latest] = await progress.unfinished();
    const resume: Action = async () => (await import("./resume.ts")).resume(modes);
    const items: { label: string; hint?: string; action?: Action }[] = [
      { label: "Today's WordTangle", hint: "trace each clue's answer", action: daily("tangle") },
      { label: "Today's Jumble", hint: "unscramble one word", action: daily("jumble") },
      ...(latest ? [{ label: "Continue", hint: headingOf(latest.record), action: resume }] : []),
      { label: "Themes", hint: "endless WordTangles", action: () => themedGame(modes) },
      { label: "Jumble", hint: "easy, medium, hard or custom", action: () => jumbleGame(modes) },
      { label: "Stats", action: async () => (await import("./progress.ts")).stats(modes) },
      { label: "Play in the browser", action: async () => (await import("./web.ts")).web(modes) },
      { label: "Quit" },
    ];
    intro(paint.tile(" Word") + paint.lit("Tangle "));
    const options = items.map(({ label, hint }, value) => ({ label, hint, value }));
    const choice = await select({ message: "What shall we play?", options });
    const item = typeof choice === "symbol" ? undefined : items[choice];
    await item?.action?.();
    if (!item?.action || item.label === "Play in the browser") return;
  }
}
