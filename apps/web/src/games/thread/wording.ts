import { THREAD, type ThreadInput, type ThreadView } from "@wordtangle/core";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import type { BoardProps } from "../common/open-game.ts";
import { boardLabel, withHintKey } from "../common/phrases.ts";
import type { Play } from "../common/use-play.ts";
import { openClues, spokenClue } from "./clues.tsx";

/** What the board says from one move to the next, whatever is being traced. */
interface Words {
  /** What the last move did. */
  readonly narration: string;
  readonly advice: string;
  /** The narration for a screen reader, with the clues that are open after a find. */
  readonly result: readonly string[];
  /** The grid's name. */
  readonly label: string;
  readonly keys: string;
}

/** The board's words for the view that it shows. */
export function wordsOf(
  { title, coach, teach }: BoardProps,
  { view, move }: Play<ThreadInput, ThreadView>,
): Words {
  const playing = view.status === "playing";
  const narration = playing && move ? say(THREAD.narrate(view)) : "";
  const asked = view.onlyThreadLeft
    ? [t("What links them all? Trace it.")]
    : openClues(view).map(spokenClue);
  // After a pull the focus enters the grid again, whose name holds the clues.
  const event = narration && view.events.at(-1)!.type;
  const links =
    event === "pulled" ? view.clues.flatMap(({ link }) => (link ? `${link}.` : [])) : [];
  return {
    narration,
    advice: playing ? (coach?.() ?? tip(view, teach)) : "",
    result: [narration, ...(event === "found" ? asked : links)],
    label: boardLabel(title, t("Letters."), ...asked),
    keys: withHintKey(
      t(
        "Type a word, or pick a tile with Enter and go on with the arrow keys. Shift and Enter pulls the word, Backspace backs up and Escape clears.",
      ),
      view.hintsOff,
    ),
  };
}

/** What a newcomer is told at each stage. Everyone gets the first, as the line would be empty. */
function tip({ events, clues, thread, onlyThreadLeft }: ThreadView, teach?: boolean): string {
  const found = clues.filter(({ answer }) => answer).length;
  if (events.length === 0) return t("Solve a clue, and trace its answer. It can start anywhere.");
  if (!teach || thread || onlyThreadLeft || events.at(-1)!.type !== "found") return "";
  return found === 1
    ? t("One more word is hidden here, with no clue: the thread that links all the answers.")
    : t("Guessed the link? Trace it and pull. The earlier you dare, the more stars.");
}
