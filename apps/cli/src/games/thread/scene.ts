import {
  counted,
  isTileLetter,
  type ThreadInput,
  type ThreadPlaythrough,
  threadRank,
} from "@wordtangle/core";
import { isPassedOver } from "@wordtangle/core/internal";
import type { Room } from "../../output/grid.ts";
import { Confirmation, GIVE_UP } from "../../screen/confirmation.ts";
import type { Key } from "../../screen/keyboard.ts";
import { PAGE_KEYS } from "../../screen/layout.ts";
import { ARROW_KEYS, type Framing, type Scene } from "../../screen/scene.ts";
import { Draft } from "./draft.ts";
import { drawThread } from "./picture.ts";
import { nudgeFor } from "./summary.ts";

/** Milliseconds for a found word's tiles to fall, and between one link and the next at the end. */
const FALL_TIME = 600;
const LINK_TIME = 700;
/** Milliseconds for the thread to be drawn out, and for the found words to turn into links. */
const PULL_TIME = 1_500;

/** Thread's keys. Letters spell a word, so every command is on some other key. */
export class ThreadScene implements Scene {
  readonly #playthrough: ThreadPlaythrough;
  readonly #framing: Framing;
  readonly #confirmation: Confirmation;
  readonly #draft: Draft;
  #notice = "";
  /** The word was offered in vain. It stays, to be pulled or changed, until a new one is typed. */
  #wasRefused = false;
  /** The clue that the next hint is for, if the player has chosen one. */
  #chosen: number | null = null;
  #page = 0;
  /** When the last move was played. A resumed game has nothing in motion. */
  #movedAt = Number.NEGATIVE_INFINITY;
  /** At the end, the word whose path is shown. The thread comes after the last clue. */
  #reviewed: number | null = null;
  #wasMoving = false;

  constructor(playthrough: ThreadPlaythrough, framing: Framing) {
    this.#playthrough = playthrough;
    this.#framing = framing;
    this.#confirmation = new Confirmation(playthrough);
    this.#draft = new Draft(() => playthrough.getView());
  }

  press(key: Key): boolean {
    if (this.#confirmation.takes(key)) return false;
    if (key.name in PAGE_KEYS) this.#page += PAGE_KEYS[key.name]!;
    else if (this.#playthrough.getStatus() !== "playing") return this.#endingKey(key);
    else if (key.name === "escape" && this.#draft.word() === "") return true;
    else this.#playKey(key);
    return false;
  }

  draw(room: Room): string[] {
    const view = this.#playthrough.getView();
    const elapsed = performance.now() - this.#movedAt;
    const words = view.clues.length;
    const links = Math.min(words + 1, Math.max(0, Math.ceil((elapsed - FALL_TIME) / LINK_TIME)));
    const playing = view.status === "playing";
    const time = playing && view.events.at(-1)?.type === "pulled" ? PULL_TIME : FALL_TIME;
    this.#wasMoving = playing ? elapsed < time : links <= words;
    return drawThread(view, room, {
      ...this.#framing,
      draft: this.#draft,
      spelling: this.#playthrough.masked(this.#draft.word()),
      question: this.#confirmation.show(room),
      notice: this.#notice,
      chosen: this.#chosen,
      page: this.#page,
      fall: Math.min(1, elapsed / time),
      links,
      reviewed: this.#reviewed ?? links - 1,
    });
  }

  isMoving(): boolean {
    return this.#wasMoving;
  }

  #playKey(key: Key): void {
    const { name, text } = key;
    const draft = this.#draft;
    const direction = ARROW_KEYS[name];
    const wasRefused = this.#wasRefused;
    this.#wasRefused = false;
    this.#notice = "";
    if (direction) draft.move(direction);
    else if (name === "escape") draft.clear();
    else if (name === "backspace" || name === "delete") draft.backUp();
    else if ((name === "space" || name === "return") && draft.word() === "") draft.begin();
    else if (name === "return") this.#offerWord("trace");
    else if (name === "tab") this.#askToPull(key);
    else if (/^[1-9]$/.test(text)) this.#choose(Number(text) - 1);
    else if (text === "0") this.#notice = nudgeFor(this.#framing.date);
    else if (text === "?") this.#hint();
    else if (text === "!") {
      this.#confirmation.ask({ text: GIVE_UP, act: () => this.#offer({ type: "give-up" }) }, key);
    } else if (isTileLetter(text) && !isPassedOver(text, this.#playthrough.getView().grid)) {
      if (wasRefused) draft.clear();
      draft.type(text);
    }
  }

  #askToPull(key: Key): void {
    const { thread, pullsLeft, clues } = this.#playthrough.getView();
    const word = this.#draft.word();
    if (word === "" && !thread) {
      this.#notice = "Type or trace the thread first, then press Tab to pull it.";
    } else if (thread || this.#playthrough.whyPullIsFree(word)) {
      // Nothing is at stake, so there is nothing to ask.
      if (word !== "") this.#offerWord("pull");
    } else {
      const stake =
        pullsLeft === 1 ? "A wrong pull now loses." : `You have ${counted(pullsLeft, "pull")}.`;
      const rank = threadRank(clues.filter(({ answer }) => answer).length).message;
      const text = `Pull ${this.#playthrough.masked(word)} as the thread? Rank if right: ${rank}. ${stake}`;
      this.#confirmation.ask({ text, act: () => this.#offerWord("pull") }, key);
    }
  }

  #offerWord(type: "trace" | "pull"): void {
    if (this.#offer({ type, word: this.#draft.word() })) {
      this.#draft.clear();
      this.#chosen = null;
    } else {
      this.#wasRefused = true;
    }
  }

  #choose(clue: number): void {
    const isOpen = this.#playthrough.getView().clues[clue]?.state === "open";
    this.#chosen = isOpen ? clue : null;
    this.#notice = isOpen
      ? `Press ? for a hint on clue ${clue + 1}.`
      : `Clue ${clue + 1} is not open.`;
  }

  #hint(): void {
    this.#offer(
      this.#chosen === null ? { type: "ask-hint" } : { type: "hint", clue: this.#chosen },
    );
  }

  #offer(input: ThreadInput): boolean {
    const outcome = this.#playthrough.play(input);
    if (outcome.ok) {
      this.#movedAt = performance.now();
      this.#page = 0;
    } else {
      const mayPull =
        outcome.code === "thread.not-an-answer" && !this.#playthrough.getView().thread;
      this.#notice = outcome.message + (mayPull ? " If it is the thread, Tab pulls it." : "");
    }
    return outcome.ok;
  }

  /** A key first shows every link at once, so that a spare Enter cannot close the ending unseen. */
  #endingKey({ name }: Key): boolean {
    const direction = ARROW_KEYS[name];
    const stops = this.#playthrough.getView().clues.length + 1;
    if (this.#wasMoving && name !== "escape") {
      this.#movedAt = Number.NEGATIVE_INFINITY;
    } else if (direction) {
      const change = direction === "south" || direction === "east" ? 1 : stops - 1;
      this.#reviewed = ((this.#reviewed ?? stops - 1) + change) % stops;
    } else {
      return name === "return" || name === "escape";
    }
    return false;
  }
}
