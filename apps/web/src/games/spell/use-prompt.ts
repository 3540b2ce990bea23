import type { SpellView } from "@wordtangle/core";
import { lookingTime, spokenAnswer } from "@wordtangle/core/internal";
import { useEffect, useState } from "preact/hooks";
import { hush, useVoice } from "../../platform/speech.ts";

/** The last word has this long to settle before the next is said or shown, in milliseconds. */
const PAUSE = 600;

/** How the waiting word is asked for on this device. */
export interface Prompting {
  /** The clue, unless a voice is to be the only prompt. */
  readonly clue: string;
  /** Says the word; `null` where it is not to be said, or cannot be. */
  readonly say: ((slowly?: boolean) => void) | null;
  /** With no clue and no voice, the word is shown for a moment. */
  readonly byLooking: boolean;
  /** The word, for that moment. */
  readonly looking: string;
  /** It has been shown at this asking. */
  readonly looked: boolean;
  look(): void;
  cover(): void;
  /** For somebody who cannot listen; `null` where the clue shows already, or there is none. */
  readonly showClue: (() => void) | null;
}

/**
 * Says or shows each word as it comes. `asking` tells one time of asking from the next, and is
 * `null` until the player has come to the board.
 */
export function usePrompt(
  view: Pick<SpellView, "prompt" | "clue" | "retype">,
  text: string,
  language: string,
  asking: string | null,
): Prompting {
  const speak = useVoice(language);
  const [wantsClues, setWantsClues] = useState(false);
  const [uncovered, uncover] = useState<{ text: string } | null>(null);
  const isSpoken = speak && text && (view.prompt !== "clue" || !view.clue);
  const say = isSpoken ? (slowly?: boolean) => speak(spokenAnswer(text, language), slowly) : null;
  const hidesClue = say && view.prompt === "voice" && !wantsClues;
  const byLooking = !say && !view.clue && text !== "";
  const [soFar] = useState({ typed: false, lookedAt: null as string | null });
  const look = (): void => {
    soFar.lookedAt = asking;
    uncover({ text });
  };

  useEffect(() => {
    if (asking === null || view.retype || !(say || byLooking)) return;
    soFar.typed = false;
    const timer = setTimeout(() => (say ? say() : soFar.typed || look()), PAUSE);
    return () => {
      clearTimeout(timer);
      uncover(null);
      hush();
    };
  }, [asking, text, byLooking, !say]);
  useEffect(() => {
    if (!uncovered) return;
    const timer = setTimeout(uncover, lookingTime(uncovered.text), null);
    return () => clearTimeout(timer);
  }, [uncovered]);

  return {
    clue: hidesClue ? "" : view.clue,
    say,
    byLooking,
    looking: byLooking && uncovered?.text === text ? text : "",
    looked: asking !== null && soFar.lookedAt === asking,
    look,
    cover() {
      soFar.typed = true;
      uncover(null);
    },
    showClue: hidesClue && view.clue ? () => setWantsClues(true) : null,
  };
}
