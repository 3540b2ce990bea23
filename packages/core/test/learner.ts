// A learner who plays sessions of Practice, for tests and benchmarks.
import {
  findJumbleHint,
  type PracticeMove,
  type PracticeView,
  SeededRandom,
} from "../src/index.ts";

/** Noon on the nth day of 2027, on the local calendar. */
export const noonOn = (day: number): number => new Date(2027, 0, 1 + day, 12).getTime();

/** Different words of six letters, each with a clue of its own. */
export function madeUpWords(count: number): { text: string; clue: string }[] {
  const random = new SeededRandom("words");
  const from = (letters: string): string => letters[random.getRandomInteger(letters.length)]!;
  const texts = new Set<string>();
  while (texts.size < count)
    texts.add([1, 2, 3].map(() => from("bdfglmprv") + from("aeio")).join(""));
  return Array.from(texts, (text, at) => ({ text, clue: `clue ${at}` }));
}

/** The written form of the word that a step asks now, in lower case. */
export function wordAsked({ word, playthrough: game }: PracticeView): string {
  if (!game) return word!.text.toLowerCase();
  if (game.kind === "jumble") return game.puzzle.solution;
  if (game.kind === "spell") return game.puzzle.words[0]!.text.toLowerCase();
  return game.puzzle.rounds[game.getView().round]!.answer.toLowerCase();
}

/** The next move of somebody who wins each game, and spells a word right if `recalls` says so. */
export function nextMove(view: PracticeView, recalls = (_text: string) => true): PracticeMove {
  const game = view.playthrough;
  if (game?.getStatus() !== "playing") return { type: "next" };
  const word = wordAsked(view);
  if (game.kind === "tangle") return { type: "word", word };
  if (game.kind === "spell") {
    return { type: "answer", text: game.getView().retype || recalls(word) ? word : "xx" };
  }
  const { hint } = game.getView();
  return hint?.kind === "step"
    ? { type: "step", step: hint.route[0]! }
    : { type: "hint", hint: findJumbleHint(game.puzzle, game.getMoves()) };
}

interface Playable {
  getView(): PracticeView;
  play(move: PracticeMove): { ok: boolean };
}

/** Plays to the end, or for so many steps, and lists them as "spell perro". A grid has one a word. */
export function playOn(
  session: Playable,
  recalls?: (text: string) => boolean,
  most = Number.POSITIVE_INFINITY,
): string[] {
  const steps: string[] = [];
  let last = "";
  for (let view = session.getView(); view.step !== "done"; view = session.getView()) {
    const step = `${view.step} ${wordAsked(view)}`;
    if (last !== view.turn + step && steps.length === most) break;
    if (last !== view.turn + step) steps.push(step);
    last = view.turn + step;
    const move = nextMove(view, recalls);
    if (!session.play(move).ok) throw new Error(`${JSON.stringify(move)} was refused at ${step}.`);
  }
  return steps;
}
