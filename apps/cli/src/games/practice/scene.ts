import type { PracticeGame, PracticeMove, PracticeSession } from "@wordtangle/core";
import type { KeptPractice } from "@wordtangle/io/practice";
import type { Room } from "../../output/grid.ts";
import type { Key } from "../../screen/keyboard.ts";
import type { Framing, Scene } from "../../screen/scene.ts";
import { PlainJumbleScene } from "../jumble/plain-scene.ts";
import { SpellScene } from "../spell/scene.ts";
import { TangleScene } from "../tangle/scene.ts";
import { drawEnding, drawMeet, drawProgress, type News } from "./picture.ts";
import { endOf, STEP_NAMES, titleOf } from "./summary.ts";

/** A key that follows the last within this many milliseconds belongs to the same word. */
const RUN_GAP = 400;

function sceneOf(game: PracticeGame, framing: Framing): Scene {
  if (game.kind === "jumble") return new PlainJumbleScene(game, framing);
  return game.kind === "tangle" ? new TangleScene(game, framing) : new SpellScene(game, framing);
}

/** A whole session. Each step's game has the keys, and one step follows another with no key between. */
export class PracticeScene implements Scene {
  readonly #session: PracticeSession;
  readonly #title: string;
  #game: { readonly turn: number; readonly scene: Scene } | null = null;
  /** How the last step ended, until the next key. */
  #news: News | null = null;
  /** A Jumble can be solved before its whole word is typed. Until this time, the rest is dropped. */
  #overrunUntil = 0;

  constructor(practice: KeptPractice) {
    this.#session = practice.session;
    this.#title = titleOf(practice);
  }

  press(key: Key): boolean {
    const { name, text, time } = key;
    if (time < this.#overrunUntil && (text || name === "return")) {
      this.#overrunUntil = name === "return" ? 0 : time + RUN_GAP;
      return false;
    }
    const { step, playthrough: game, canGoOn } = this.#session.getView();
    this.#news = null;
    if (step === "done") {
      if (name === "tab" && canGoOn) this.#play({ type: "more" });
      return name === "return" || name === "escape";
    }
    // An x that types nothing is Ctrl-X or Alt-X.
    if (name === "x" && !text) this.#play({ type: "set-aside" }, "The word is set aside.");
    else if (game) return this.#pressInGame(key, game);
    else if (name === "return" || name === "space") this.#play({ type: "next" });
    else if (name === "tab") this.#play({ type: "known" });
    return name === "escape";
  }

  draw(room: Room): string[] {
    const view = this.#session.getView();
    const head = drawProgress(view, this.#news, room);
    const rest = { ...room, rows: room.rows - head.length };
    const draw = view.step === "done" ? drawEnding : drawMeet;
    return [...head, ...(this.#stepScene()?.draw(rest) ?? draw(view, rest, this.#heading()))];
  }

  isMoving(): boolean {
    return this.#stepScene()?.isMoving?.() ?? false;
  }

  #heading(): string {
    const { step, again } = this.#session.getView();
    return `${STEP_NAMES[step]}${again ? " once more" : ""} · ${this.#title}`;
  }

  #stepScene(): Scene | undefined {
    const { turn, playthrough } = this.#session.getView();
    if (this.#game?.turn !== turn) {
      const framing = { heading: this.#heading(), more: true };
      this.#game = playthrough && { turn, scene: sceneOf(playthrough, framing) };
    }
    return this.#game?.scene;
  }

  #pressInGame(key: Key, game: PracticeGame): boolean {
    const leaves = this.#stepScene()!.press(key);
    if (game.getStatus() === "playing") return leaves;
    if (game.kind === "jumble" && key.text.trim()) this.#overrunUntil = key.time + RUN_GAP;
    const isRight =
      game.kind === "spell" ? game.getView().marked?.right : game.getStatus() === "won";
    this.#play({ type: "next" }, endOf(game), isRight);
    return false;
  }

  #play(move: PracticeMove, news?: string, isRight = false): void {
    const outcome = this.#session.play(move);
    const text = outcome.ok ? news : outcome.message;
    this.#news = text ? { text, isRight } : null;
  }
}
