import { hasPerson, type Modes } from "../output/modes.ts";

/** What happens without a command: files are played, or a person gets the menu, or the daily. */
export async function start(words: readonly string[], modes: Modes): Promise<void> {
  if (words.length > 0) return (await import("./play-files.ts")).playFiles(words, modes);
  if (hasPerson(modes)) return (await import("./menu.ts")).menu(modes);
  return (await import("./daily.ts")).daily(modes);
}
