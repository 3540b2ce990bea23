import type { Outcome } from "../play/playthrough.ts";
import type { SpellPlaythrough } from "../spell/spell-playthrough.ts";
import type { SpellMove, SpellView } from "../spell/spell-view.ts";
import type { PracticeWord } from "./practice-list.ts";
import type { PracticeSession } from "./session.ts";

/** A view of Spell, with the word that it asks for. */
export type AskingView = SpellView & { readonly asked: PracticeWord };

/**
 * A session's Spell steps that come one after another, played as one game. So the next word is asked
 * at once, under the last one's tiles, and the field keeps a phone's keyboard up.
 */
export class SpellRun {
  readonly #session: PracticeSession;
  #game: SpellPlaythrough;
  #view: AskingView;

  constructor(session: PracticeSession) {
    this.#session = session;
    this.#game = session.getView().playthrough as SpellPlaythrough;
    this.#view = this.#firstView();
  }

  getView(): AskingView {
    return this.#view;
  }

  play(move: SpellMove): Outcome<AskingView> {
    const outcome = this.#game.play(move);
    if (!outcome.ok) return outcome;
    this.#view = { ...this.#view, ...outcome.view, again: this.#view.again };
    if (outcome.view.status !== "playing") this.#goOn();
    return { ok: true, view: this.#view };
  }

  #goOn(): void {
    const { asked, marked, skipped } = this.#view;
    this.#session.play({ type: "next" });
    const { playthrough } = this.#session.getView();
    // The same word again would be given away by its own tiles.
    if (playthrough?.kind !== "spell" || this.#session.wordInHand()!.key === asked.key) return;
    this.#game = playthrough;
    this.#view = { ...this.#firstView(), marked, skipped };
  }

  #firstView(): AskingView {
    const { again } = this.#session.getView();
    return { ...this.#game.getView(), again, asked: this.#session.wordInHand()! };
  }
}
