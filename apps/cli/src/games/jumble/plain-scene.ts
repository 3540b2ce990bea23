import {
  formatStars,
  isTileLetter,
  type JumbleMove,
  type JumblePlaythrough,
  jumbleLetters,
  matchTyped,
  narrate,
  upperLettersIn,
} from "@wordtangle/core";
import type { Room } from "../../output/grid.ts";
import { paint } from "../../output/paint.ts";
import { wrapped } from "../../output/text.ts";
import { Confirmation, GIVE_UP } from "../../screen/confirmation.ts";
import type { Key } from "../../screen/keyboard.ts";
import { cluePage, fitted, GAP, PAGE_KEYS } from "../../screen/layout.ts";
import {
  allowedKeys,
  closingKeys,
  type Framing,
  keyBar,
  type Scene,
  titleBar,
} from "../../screen/scene.ts";
import { cells } from "./picture.ts";
import { hintMove } from "./summary.ts";

const KEYS = [
  ["Letters", "put in place"],
  ["←→", "cursor"],
  ["Enter", "pick two to swap"],
  ["Tab", "hint"],
  ["!", "give up"],
  ["Esc", "leave"],
] as const;

/** A plain Jumble's keys. A typed letter moves to the cursor, and two picked letters trade places. */
export class PlainJumbleScene implements Scene {
  readonly #playthrough: JumblePlaythrough;
  readonly #framing: Framing;
  readonly #confirmation: Confirmation;
  #cursor = 0;
  #picked: number | null = null;
  #notice = "";
  #page = 0;

  constructor(playthrough: JumblePlaythrough, framing: Framing) {
    this.#playthrough = playthrough;
    this.#framing = framing;
    this.#confirmation = new Confirmation(playthrough);
  }

  press(key: Key): boolean {
    const { name } = key;
    this.#notice = "";
    if (this.#confirmation.takes(key)) return false;
    if (this.#playthrough.getStatus() !== "playing") return name === "return" || name === "escape";
    if (name === "escape" && this.#picked === null) return true;
    this.#playKey(key);
    return false;
  }

  draw(room: Room): string[] {
    const view = this.#playthrough.getView();
    const isOver = view.status !== "playing";
    const news = wrapped(this.#notice || narrate(view), room.columns);
    const keys = isOver ? closingKeys(this.#framing.more) : allowedKeys(KEYS, view);
    return fitted(
      [
        ["status", [titleBar(this.#framing.heading, isOver ? formatStars(view.stars) : "", room)]],
        GAP,
        ["clue", view.clue ? cluePage(view.clue, this.#page, room).map(paint.bold) : []],
        ["vital", cells(view, room, { cursor: this.#cursor, picked: this.#picked })],
        [
          "vital",
          this.#confirmation.show(room) ?? news.map(view.stars ? paint.green : paint.yellow),
        ],
        GAP,
        ["keys", keyBar(keys, room)],
      ],
      room.rows,
    ).flat();
  }

  #playKey(key: Key): void {
    const { name, text } = key;
    const { letters, direction } = this.#playthrough.getView();
    const rightwards = direction === "rtl" ? -1 : 1;
    const far = letters.length;
    const steps = { left: -rightwards, right: rightwards, backspace: -1, home: -far, end: far };
    const change = steps[name as keyof typeof steps];
    if (change) this.#moveCursor(change);
    else if (name in PAGE_KEYS) this.#page += PAGE_KEYS[name]!;
    else if (name === "escape") this.#picked = null;
    else if (name === "return") this.#pick();
    else if (name === "tab" || text === "?") this.#hint();
    else if (text === "!") {
      this.#confirmation.ask({ text: GIVE_UP, act: () => this.#offer({ type: "give-up" }) }, key);
    } else if (isTileLetter(text) && /\p{L}/u.test(text)) this.#type(text);
  }

  #moveCursor(change: number): void {
    const last = this.#playthrough.getView().letters.length - 1;
    this.#cursor = Math.max(0, Math.min(last, this.#cursor + change));
  }

  /** Only letters from the cursor on are taken, since those before it have been put in place. */
  #type(typed: string): void {
    const { letters, language } = this.#playthrough.getView();
    const tiles = letters.map((each, at) => ({
      at,
      letter: upperLettersIn(each, language).join(""),
    }));
    const [tile] = matchTyped(typed, tiles.slice(this.#cursor), language);
    if (!tile) {
      this.#notice = `No "${typed}" is left. Backspace goes back.`;
      return;
    }
    const step = { op: "move", i: tile.at, j: this.#cursor } as const;
    if (step.i !== step.j) this.#offer({ type: "step", step });
    this.#moveCursor(1);
  }

  #pick(): void {
    const [i, j] = [this.#picked, this.#cursor];
    this.#picked = i === null ? j : null;
    if (i !== null && i !== j) this.#offer({ type: "step", step: { op: "swap", i, j } });
  }

  /** The cursor goes to the first wrong place, so that typing the hinted letter puts it there. */
  #hint(): void {
    const { letters } = this.#playthrough.getView();
    const { solution } = jumbleLetters(this.#playthrough.puzzle);
    if (!this.#offer(hintMove(this.#playthrough))) return;
    this.#cursor = solution.findIndex((letter, at) => letter !== letters[at]);
  }

  #offer(move: JumbleMove): boolean {
    const outcome = this.#playthrough.play(move);
    this.#picked = null;
    if (!outcome.ok) this.#notice = outcome.message;
    return outcome.ok;
  }
}
