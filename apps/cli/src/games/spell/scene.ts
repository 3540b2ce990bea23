import { LIMITS, type SpellMove, type SpellPlaythrough, splitLetters } from "@wordtangle/core";
import { lookingTime } from "@wordtangle/core/internal";
import type { Room } from "../../output/grid.ts";
import { Confirmation } from "../../screen/confirmation.ts";
import type { Key } from "../../screen/keyboard.ts";
import { PAGE_KEYS } from "../../screen/layout.ts";
import type { Framing, Scene } from "../../screen/scene.ts";
import { drawSpell } from "./picture.ts";

/** Spell's keys. Any character may be part of a word, so every command is on some other key. */
export class SpellScene implements Scene {
  readonly #playthrough: SpellPlaythrough;
  readonly #framing: Framing;
  readonly #confirmation: Confirmation;
  #draft = "";
  #notice = "";
  #page = 0;
  /** When a word that has no clue is covered. */
  #coveredAt = 0;
  #wasLooking = false;

  constructor(playthrough: SpellPlaythrough, framing: Framing) {
    this.#playthrough = playthrough;
    this.#framing = framing;
    this.#confirmation = new Confirmation(playthrough);
    this.#look();
  }

  press(key: Key): boolean {
    if (this.#confirmation.takes(key)) return false;
    const { name } = key;
    if (name in PAGE_KEYS) this.#page += PAGE_KEYS[name]!;
    else if (this.#playthrough.getStatus() !== "playing") return /^(return|escape)$/.test(name);
    else if (name === "escape" && this.#draft === "") return true;
    else this.#playKey(key);
    return false;
  }

  draw(room: Room): string[] {
    this.#wasLooking = performance.now() < this.#coveredAt;
    return drawSpell(this.#playthrough.getView(), room, {
      ...this.#framing,
      draft: this.#playthrough.masked(this.#draft),
      looking: this.#wasLooking ? this.#uncluedWord() : undefined,
      question: this.#confirmation.show(room),
      notice: this.#notice,
      page: this.#page,
    });
  }

  isMoving(): boolean {
    return this.#wasLooking;
  }

  #playKey(key: Key): void {
    const { name, text } = key;
    this.#notice = "";
    if (name === "return") this.#offer({ type: "answer", text: this.#draft });
    else if (name === "tab") this.#offer({ type: "hint" });
    else if (name === "down") this.#askToSkip(key);
    else if (name === "up") this.#look();
    else if (name === "escape") this.#draft = "";
    else if (name === "backspace" || name === "delete") {
      this.#draft = splitLetters(this.#draft).slice(0, -1).join("");
    } else if (text && this.#draft.length < LIMITS.writtenCharacters) {
      this.#draft += text;
      this.#coveredAt = 0;
    }
  }

  #askToSkip(key: Key): void {
    const { canSkip, retype, again } = this.#playthrough.getView();
    const act = (): void => this.#offer({ type: "skip" });
    if (!canSkip || retype || again) act();
    else this.#confirmation.ask({ text: "Skip this word? It counts as missed.", act }, key);
  }

  #uncluedWord(): string | undefined {
    const { word, clue, retype } = this.#playthrough.getView();
    return word === null || clue || retype ? undefined : this.#playthrough.puzzle.words[word]!.text;
  }

  /** Looking clears the draft, so that a word cannot be copied a letter at a time. */
  #look(): void {
    const word = this.#uncluedWord();
    if (word) this.#draft = "";
    this.#coveredAt = word ? performance.now() + lookingTime(word) : 0;
  }

  #offer(move: SpellMove): void {
    const outcome = this.#playthrough.play(move);
    if (!outcome.ok) {
      this.#notice = outcome.message;
      if (outcome.code === "spell.fits-too") this.#draft = "";
    } else if (move.type === "hint") {
      if (!this.#draft.startsWith(outcome.view.hint)) this.#draft = outcome.view.hint;
      this.#coveredAt = 0;
    } else {
      [this.#draft, this.#page] = ["", 0];
      this.#look();
    }
  }
}
