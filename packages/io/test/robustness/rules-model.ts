// The rules of both games, written from their description and sharing no code with core.
import { touching } from "./thread-model.ts";

export interface ModelRound {
  answer: string[];
  start: number;
}

export class TangleModel {
  round = 0;
  path: number[];
  ending: "won" | "undid-at-zero" | "full-and-wrong" | "dead-end" | "skipped" | undefined;
  undos = 0;
  skipped: number[] = [];
  private readonly used = new Map<string, number>();

  constructor(
    readonly width: number,
    readonly letters: string[],
    readonly rounds: ModelRound[],
    readonly budget: number,
    readonly maySkip = false,
  ) {
    this.path = [rounds[0]!.start];
    this.settle();
  }

  get answer() {
    return this.rounds[this.round]!.answer;
  }

  left(letter: string) {
    return this.budget < 0 ? Infinity : this.budget - (this.used.get(letter) ?? 0);
  }

  canAdd(tile: number) {
    if (this.ending || this.path.length === this.answer.length) return false;
    if (this.letters[tile] === undefined || this.path.includes(tile)) return false;
    return touching(this.width, this.path.at(-1)!, tile);
  }

  /** The path, its end's free neighbours, and on from there along routes that read alike. */
  lit() {
    const lit = new Set(this.path);
    const reading = (route: number[]) => route.map((tile) => this.letters[tile]).join();
    let [routes, count] = [[this.path], 0];
    do {
      routes = routes.flatMap((route) =>
        [...this.letters.keys()]
          .filter((tile) => !route.includes(tile) && touching(this.width, route.at(-1)!, tile))
          .map((tile) => [...route, tile]),
      );
      count += routes.length;
      if (count > 2_000) return [...this.letters.keys()];
      for (const route of routes) lit.add(route.at(-1)!);
      const readings = routes.map(reading);
      routes = routes.filter(
        (_, at) => readings.indexOf(readings[at]!) < readings.lastIndexOf(readings[at]!),
      );
    } while (routes.length > 0 && routes[0]!.length < this.answer.length);
    return [...lit].sort((a, b) => a - b);
  }

  add(tile: number) {
    if (!this.canAdd(tile)) return;
    this.path.push(tile);
    this.settle();
  }

  undo() {
    if (this.ending || this.path.length === 1) return;
    const letter = this.letters[this.path.at(-1)!]!;
    if (this.left(letter) === 0) {
      this.ending = "undid-at-zero";
      return;
    }
    this.used.set(letter, (this.used.get(letter) ?? 0) + 1);
    this.undos++;
    this.path.pop();
    this.settle();
  }

  skip() {
    if (this.ending) return;
    this.skipped.push(this.round);
    if (this.goOn()) this.settle();
  }

  /** False after the last round. */
  private goOn() {
    if (this.round < this.rounds.length - 1) this.path = [this.rounds[++this.round]!.start];
    else this.ending = this.skipped.length > 0 ? "skipped" : "won";
    return !this.ending;
  }

  private settle() {
    while (this.answer.every((letter, slot) => this.letters[this.path[slot] ?? -1] === letter)) {
      if (!this.goOn()) return;
    }
    if (this.maySkip || this.left(this.letters[this.path.at(-1)!]!) > 0) return;
    if (this.path.length === this.answer.length) this.ending = "full-and-wrong";
    else if (!this.letters.some((_, tile) => this.canAdd(tile))) this.ending = "dead-end";
  }
}

export function operate(word: string[], i: number, j: number, code: number, sorts: boolean) {
  const next = [...word];
  if (code === 0) [next[i], next[j]] = [word[j]!, word[i]!];
  else if (code === 1) next.splice(j, 0, ...next.splice(i, 1));
  else if (sorts) {
    const from = Math.min(i, j);
    const part = word.slice(from, Math.max(i, j) + 1).sort();
    next.splice(from, part.length, ...(i < j ? part : part.reverse()));
  } else {
    for (let at = i; at !== j; at = (at + 1) % word.length) next.unshift(next.pop()!);
  }
  return next;
}

export class JumbleModel {
  attempts = 0;
  private readonly earlier: string[][] = [];

  constructor(
    readonly word: string[],
    public contents: string[],
    readonly sorts: boolean,
  ) {}

  get won() {
    return this.word.every((letter, at) => this.contents[at] === letter);
  }

  /** False when an index or the code is out of range. */
  apply(i: number, j: number, code: number) {
    if (!(i in this.word && j in this.word && [0, 1, 2].includes(code))) return false;
    this.earlier.push(this.contents);
    this.contents = operate(this.contents, i, j, code, this.sorts);
    this.attempts++;
    return true;
  }

  /** False when there is nothing to undo. */
  undo() {
    const before = this.earlier.pop();
    this.contents = before ?? this.contents;
    return before !== undefined;
  }
}

export function scramble(
  word: string[],
  times: number,
  sorts: boolean,
  draw: (max: number) => number,
) {
  let contents = word;
  for (let done = 0; done < times; done++) {
    const code = draw(3);
    const i = draw(word.length);
    contents = operate(contents, i, draw(word.length), code, sorts);
  }
  return contents;
}
