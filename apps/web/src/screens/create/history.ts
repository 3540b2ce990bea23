import { sharedValue } from "../../ui/shared-value.ts";

const MOST_STEPS = 100;

/** One thing that the author did. */
export interface Step {
  /** A sentence that names it. */
  readonly what: string;
  /** It throws something away, so its undo is offered at once. */
  readonly offersUndo?: boolean;
}

interface Kept<State> extends Step {
  /** The state on the other side of the step. */
  readonly state: State;
}

/** The steps that can be undone and redone, the nearest last. */
export class History<State> {
  readonly steps = sharedValue<{
    readonly done: readonly Kept<State>[];
    readonly undone: readonly Kept<State>[];
    /** Whether the last step's undo is on offer. */
    readonly offered: boolean;
  }>({ done: [], undone: [], offered: false });

  /** Notes a step from this state. Repeats, as in typing a clue, merge unless they offer an undo. */
  add(state: State, step: Step): void {
    const { done, undone } = this.steps.get();
    const goesOn = !step.offersUndo && undone.length === 0 && done.at(-1)?.what === step.what;
    this.steps.set({
      done: goesOn ? done : [...done, { ...step, state }].slice(-MOST_STEPS),
      undone: [],
      offered: Boolean(step.offersUndo),
    });
  }

  /** The state before the last few steps. */
  undo(present: State, count = 1): State {
    const [done, undone] = [[...this.steps.get().done], [...this.steps.get().undone]];
    let state = present;
    for (const step of done.splice(-count).reverse()) {
      undone.push({ ...step, state });
      state = step.state;
    }
    this.steps.set({ done, undone, offered: Boolean(done.at(-1)?.offersUndo) });
    return state;
  }

  /** The state after the step that was last undone. */
  redo(present: State): State {
    const { done, undone } = this.steps.get();
    const step = undone.at(-1);
    if (!step) return present;
    const redone = [...done, { ...step, state: present }];
    this.steps.set({ done: redone, undone: undone.slice(0, -1), offered: false });
    return step.state;
  }

  /** Stops offering the last step's undo. It stays in the history. */
  dismiss(): void {
    this.steps.set({ ...this.steps.get(), offered: false });
  }
}
