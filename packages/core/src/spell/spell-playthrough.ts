import { requireArgument } from "../errors.ts";
import { writingOf } from "../letters/language.ts";
import { splitLetters } from "../letters/letters.ts";
import { LIMITS } from "../limits.ts";
import { message } from "../messages.ts";
import { countMarks } from "../play/marks.ts";
import {
  type Applied,
  type Assists,
  noSkipping,
  Playthrough,
  type Rejection,
  reject,
  type Status,
  unknownMove,
} from "../play/playthrough.ts";
import { differenceOf, markSpelling, type SpellingMark } from "./marking.ts";
import { comparable, rightForms, tidied } from "./right-forms.ts";
import { specialLetters } from "./special-letters.ts";
import type { SpellPuzzle, SpellWord } from "./spell-puzzle.ts";
import type { SpellMove, SpellResult, SpellView } from "./spell-view.ts";

/** The share of the words that must be right unaided for two stars. */
const TWO_STARS = 0.7;

type PartOfList = { list?: readonly SpellWord[]; repeats?: boolean };

/** A test of spelling in progress. Each word's first attempt is its mark. */
export class SpellPlaythrough extends Playthrough<SpellMove, SpellMove, SpellView> {
  readonly kind = "spell";
  readonly puzzle: SpellPuzzle;
  protected override assists: Assists = { hints: true, skipping: true };
  /** The places of the words in the order of asking: each once, and then those that were wrong. */
  readonly #order: number[];
  readonly #list: readonly SpellWord[];
  readonly #repeats: boolean;
  readonly #results: SpellResult[] = [];
  #turn = 0;
  #lettersShown = 0;
  #hintsUsed = 0;
  #marked: SpellingMark | null = null;
  #skipped: string | null = null;
  #gaveUp = false;
  #keys?: string[];

  constructor(puzzle: SpellPuzzle);
  /**
   * Where the test is a part of a longer `list`, that gives the keys and the words that fit too.
   * Without `repeats`, a wrong word does not come again at the end.
   *
   * @internal
   */
  constructor(puzzle: SpellPuzzle, part: PartOfList);
  constructor(puzzle: SpellPuzzle, part: PartOfList = {}) {
    super();
    requireArgument(puzzle?.words?.length > 0, "puzzle", "a SpellPuzzle, such as newSpell makes");
    this.puzzle = puzzle;
    this.#list = part.list ?? puzzle.words;
    this.#repeats = part.repeats ?? true;
    this.#order = puzzle.words.map((_, at) => at);
  }

  getStatus(): Status {
    if (this.#gaveUp) return "lost";
    return this.#turn < this.#order.length ? "playing" : "won";
  }

  /** Each word's first attempt where it was wrong, with nothing masked. It is for the teacher. */
  misspellings(): (string | undefined)[] {
    return this.puzzle.words.map((_, at) => this.#results[at]?.wrote);
  }

  protected override answers(): readonly string[] {
    return this.puzzle.words.map(({ text }) => text);
  }

  protected apply(move: SpellMove): Applied<SpellMove> {
    switch (move.type) {
      case "answer":
        return typeof move.text === "string" ? this.#answer(move.text) : unknownMove(move);
      case "hint":
        return this.#hint() ?? { ok: true, move: { type: "hint" } };
      case "skip":
        return this.#skip() ?? { ok: true, move: { type: "skip" } };
      case "give-up":
        this.#giveUp();
        return { ok: true, move: { type: "give-up" } };
      default:
        return unknownMove(move);
    }
  }

  protected describe(): SpellView {
    const { words, prompt, language } = this.puzzle;
    const status = this.getStatus();
    const isPlaying = status === "playing";
    const outcomes = this.#results.map(({ outcome }) => outcome);
    const { unaided } = countMarks(outcomes);
    const runs = runsIn(outcomes);
    const mustRetype = isPlaying && this.#mustRetype;
    const marked = this.#marked && { ...this.#marked, wrote: this.masked(this.#marked.wrote) };
    this.#keys ??= specialLetters({ ...this.puzzle, words: this.#list });
    return {
      kind: "spell",
      status,
      word: isPlaying ? this.#order[this.#turn]! : null,
      clue: isPlaying ? this.#word.clue : "",
      prompt,
      hint: isPlaying ? this.#letters().slice(0, this.#lettersShown).join("") : "",
      retype: mustRetype,
      again: isPlaying && this.#turn >= words.length,
      sameAgain: isPlaying && !mustRetype && (marked?.text ?? this.#skipped) === this.#word.text,
      toRepeat: isPlaying ? this.#order.length - Math.max(words.length, this.#turn + 1) : 0,
      canSkip: isPlaying && this.#canSkip,
      marked,
      difference: mustRetype ? differenceOf(marked!, language) : null,
      skipped: this.#skipped,
      outcomes,
      results: isPlaying ? [] : this.#results.map((result) => this.#maskedResult(result)),
      unaided,
      of: words.length,
      run: runs.at(-1)!,
      bestRun: Math.max(...runs),
      hintsUsed: this.#hintsUsed,
      stars: status === "won" ? starsFor(unaided / words.length) : 0,
      keys: this.#keys,
      ...writingOf(words[0]!.text, { language }),
    };
  }

  #maskedResult(result: SpellResult): SpellResult {
    return result.wrote ? { ...result, wrote: this.masked(result.wrote) } : result;
  }

  get #word(): SpellWord {
    return this.puzzle.words[this.#order[this.#turn]!]!;
  }

  get #mustRetype(): boolean {
    return this.#marked?.right === false;
  }

  /** Whether the next attempt settles the word's mark. */
  get #counts(): boolean {
    return this.#turn === this.#results.length && this.#turn < this.puzzle.words.length;
  }

  /** Somebody whose keyboard cannot type a word must not be held at it once it is marked. */
  get #canSkip(): boolean {
    return this.assists.skipping || !this.#counts;
  }

  #letters(): string[] {
    return splitLetters(rightForms(this.#word.text)[0]!);
  }

  #answer(typed: string): Applied<SpellMove> {
    const text = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
    const limit = LIMITS.writtenCharacters;
    if (text.length > limit) {
      const english = `An answer has at most ${limit} characters.`;
      return reject("not-an-answer", message("spell.answer-too-long", { limit }, english));
    }
    if (comparable(tidied(text)) === "") {
      return reject("not-an-answer", message("spell.nothing-typed", {}, "Type the word first."));
    }
    const mark = markSpelling(text, this.#word.text, this.puzzle);
    if (!mark.right && !this.#mustRetype && this.#fitsToo(text)) {
      const english = "That fits too. There is another word.";
      return reject("not-an-answer", message("spell.fits-too", {}, english));
    }
    if (this.#counts && mark.right) this.#settle(this.#lettersShown > 0 ? "hinted" : "found");
    else if (this.#counts) {
      this.#settle("missed", text);
      if (this.#repeats) this.#order.push(this.#turn);
    }
    if (mark.right) this.#goOn();
    [this.#marked, this.#skipped] = [mark, null];
    return { ok: true, move: { type: "answer", text } };
  }

  /** Whether the attempt is another word of the test that has the same clue. */
  #fitsToo(text: string): boolean {
    const clueOf = ({ clue }: SpellWord): string => tidied(clue).toLowerCase();
    const clue = clueOf(this.#word);
    return this.#list.some(
      (other) =>
        clue && clueOf(other) === clue && markSpelling(text, other.text, this.puzzle).right,
    );
  }

  #hint(): Rejection | null {
    const letters = this.#letters();
    if (this.#mustRetype || this.#lettersShown >= letters.length) {
      const english = "The whole word is shown already. Type it.";
      return reject("no-hint", message("spell.all-shown", {}, english));
    }
    // A space or a sign comes free with the letter after it.
    const next = letters.findIndex(
      (each, at) => at >= this.#lettersShown && /[\p{L}\d]/u.test(each),
    );
    this.#lettersShown = next < 0 ? letters.length : next + 1;
    if (this.#counts) this.#hintsUsed++;
    [this.#marked, this.#skipped] = [null, null];
    return null;
  }

  #skip(): Rejection | null {
    if (!this.#canSkip) return noSkipping();
    if (this.#counts) this.#settle("missed");
    [this.#marked, this.#skipped] = [null, this.#word.text];
    this.#goOn();
    return null;
  }

  /** Once every word has its mark there is nothing left to lose, so the test simply ends. */
  #giveUp(): void {
    const unmarked = this.puzzle.words.slice(this.#results.length);
    this.#results.push(...unmarked.map((word) => ({ ...word, outcome: "missed" as const })));
    this.#gaveUp = unmarked.length > 0;
    [this.#turn, this.#marked, this.#skipped] = [this.#order.length, null, null];
  }

  #settle(outcome: SpellResult["outcome"], wrote?: string): void {
    this.#results.push({ ...this.#word, outcome, ...(wrote && { wrote }) });
  }

  #goOn(): void {
    this.#turn++;
    this.#lettersShown = 0;
  }
}

/** The length of each run of words that were right unaided. The last is the present one. */
function runsIn(outcomes: readonly SpellResult["outcome"][]): number[] {
  const runs = [0];
  for (const outcome of outcomes) runs.push(outcome === "found" ? runs.pop()! + 1 : 0);
  return runs;
}

function starsFor(share: number): number {
  if (share === 1) return 3;
  return share >= TWO_STARS ? 2 : Math.sign(share);
}
