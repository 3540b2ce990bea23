import {
  type Catalogue,
  type GameDefinition,
  type GameView,
  type Kind,
  messageOf,
  shareText,
  translate,
  type Worded,
} from "@wordtangle/core";

let catalogue: Partial<Catalogue> = {};

/** Words every message from the packages by this catalogue. What it lacks stays in English. */
export function speakWith(words: Partial<Catalogue>): void {
  catalogue = words;
}

/** The sentence for a narration, rejection or problem; nothing, when there is none. */
export function say(message: Worded | null): string {
  return message ? translate(message, catalogue) : "";
}

/** The sentence for whatever was thrown. */
export function sayError(error: unknown): string {
  return say(messageOf(error));
}

/** A finished game's result, as text to share. */
export function sayResult<Game extends Kind>(
  game: GameDefinition<Game>,
  view: GameView<Game>,
  label?: string,
): string {
  return shareText(game, view, label, catalogue);
}
