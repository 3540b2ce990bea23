import type { JumbleMove, JumblePlaythrough, JumbleView, Operation, Step } from "@wordtangle/core";
import { useState } from "preact/hooks";
import { inTime } from "../../ui/in-time.ts";
import { sayError } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import type { Play } from "../common/use-play.ts";
import { nameLetter } from "./wording.ts";

/** The keys that choose an operation. */
type Modifiers = Pick<MouseEvent, "shiftKey" | "ctrlKey" | "metaKey">;

/** A move as it is put together, and the other things that a player can ask of a Jumble. */
export interface Picking {
  readonly operation: Operation;
  /** The position of the first letter. */
  readonly picked: number | null;
  /** The move that choosing the letter now aimed at would make. */
  readonly step: Step | null;
  /** The solver is looking for a hint. */
  readonly thinking: boolean;
  setOperation(operation: Operation): void;
  /** Follows the keys that are down, so that the picker and the preview can show their operation. */
  hold(modifiers: Modifiers | null): void;
  pick(position: number | null): void;
  aim(position: number | null): void;
  /** Picks the first letter, or plays with the second. */
  choose(position: number, modifiers: Modifiers): void;
  drop(): void;
  undo(): void;
  hint(): Promise<void>;
}

/** Works the keys that both boards have, and any `more`. Says whether the key was one of them. */
export function pressKey(
  event: KeyboardEvent,
  { drop, hint }: Picking,
  more: Record<string, () => void> = {},
): boolean {
  const action = { Escape: drop, "?": hint, "؟": hint, ...more }[event.key];
  if (!event.repeat) action?.();
  return action !== undefined;
}

const hintedOperation = ({ hint }: JumbleView): Operation | undefined =>
  hint?.kind === "step" ? hint.route[0]!.op : undefined;

/** Turns picks into moves. */
export function usePicking(
  playthrough: JumblePlaythrough,
  { view, play, notify }: Play<JumbleMove, JumbleView>,
): Picking {
  const [chosen, setChosen] = useState(hintedOperation(view) ?? "swap");
  const [held, setHeld] = useState<Operation>();
  /** The first letter, and the operation whose key was held when it was picked. */
  const [first, setFirst] = useState<{ at: number; held?: Operation } | null>(null);
  const [target, aim] = useState<number | null>(null);
  const [thinking, setThinking] = useState(false);
  const op = held ?? first?.held ?? chosen;
  const over = (): boolean => playthrough.getStatus() !== "playing";
  // Shift asks for the second operation, and Ctrl or Cmd for the third.
  const askedBy = ({ shiftKey, ctrlKey, metaKey }: Modifiers): Operation | undefined => {
    if (ctrlKey || metaKey) return view.operations[2];
    return shiftKey ? view.operations[1] : undefined;
  };

  return {
    operation: op,
    picked: first?.at ?? null,
    step: first && target !== null && target !== first.at ? { op, i: first.at, j: target } : null,
    thinking,
    setOperation(operation) {
      setChosen(operation);
      setFirst(first && { at: first.at });
    },
    hold: (modifiers) => setHeld(modifiers ? askedBy(modifiers) : undefined),
    pick: (at) => setFirst(at === null || over() ? null : { ...first, at }),
    aim,
    choose(at, modifiers) {
      if (over()) return;
      const asked = askedBy(modifiers);
      setFirst(first ? null : { at, held: asked });
      if (first && first.at !== at) {
        play({ type: "step", step: { op: asked ?? first.held ?? chosen, i: first.at, j: at } });
      } else notify("");
    },
    drop() {
      setFirst(null);
      notify(
        first
          ? t("Put {letter} back.", { letter: nameLetter(view.letters, first.at, view.language) })
          : t("No letter is picked."),
      );
    },
    undo() {
      setFirst(null);
      if (!over()) play({ type: "undo" });
    },
    async hint() {
      if (thinking || over()) return;
      const asked = playthrough.getView();
      if (asked.hintsOff) return notify(t("Hints are off in this game."));
      setThinking(true);
      try {
        const { solver } = await inTime(import("../../platform/workers/solver.ts"));
        const hint = await solver("findJumbleHint", playthrough.puzzle, playthrough.getMoves());
        // Play went on meanwhile, so the hint is for an arrangement that has gone.
        if (playthrough.getView() !== asked) return;
        play({ type: "hint", hint });
        setChosen((last) => hintedOperation(playthrough.getView()) ?? last);
        setFirst(null);
      } catch (error) {
        notify(sayError(error));
      } finally {
        setThinking(false);
      }
    },
  };
}
