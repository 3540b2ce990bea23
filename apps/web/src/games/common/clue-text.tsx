import { isPicture } from "@wordtangle/core/internal";
import type { ComponentChild } from "preact";

/** A clue's words, or its emoji as a large picture. That stays text, for a screen reader to name. */
export function ClueText({ clue }: { clue: string }): ComponentChild {
  return isPicture(clue) ? <span class="clue-picture">{clue}</span> : clue;
}
