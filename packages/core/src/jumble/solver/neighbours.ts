import type { Operation } from "../operations.ts";
import type { Ranks } from "./target.ts";

/**
 * Sees an arrangement one operation away, in an array that is about to be reused. Returns true to
 * stop the walk, which then returns true as well.
 */
export type Visitor = (word: Ranks, op: Operation, i: number, j: number) => boolean;

const DIRECTIONS = [1, -1] as const;

/** Visits what one operation of the sort rules can make of `word`. */
export function visitSuccessors(word: Ranks, visit: Visitor): boolean {
  return visitSwapsAndMoves(word, visit) || visitSorts(word, visit);
}

/** Visits what one operation of the sort rules can turn into `word`. */
export function visitPredecessors(word: Ranks, visit: Visitor): boolean {
  return (
    visitSwapsAndMoves(word, visit) ||
    sortedRuns(word).some(([from, to]) => visitOrderings([...word], from, to, visit))
  );
}

/** About how many arrangements `visitSuccessors` sees in a word of this length. */
export function countSuccessors(length: number): number {
  return 2 * length * (length - 1);
}

/** About how many arrangements `visitPredecessors` sees. */
export function countPredecessors(word: Ranks): number {
  let count = 1.5 * word.length * (word.length - 1);
  for (const [from, to] of sortedRuns(word)) {
    let orderings = 1;
    for (let at = from + 1, repeats = 1; at <= to; at++) {
      repeats = word[at] === word[at - 1] ? repeats + 1 : 1;
      orderings *= (at - from + 1) / repeats;
    }
    count += orderings;
  }
  return count;
}

function visitSwapsAndMoves(word: Ranks, visit: Visitor): boolean {
  const next = [...word];
  for (let i = 0; i < word.length; i++) {
    const letter = word[i]!;
    for (let j = i + 1; j < word.length; j++) {
      if (word[j] === letter) continue;
      exchange(next, i, j);
      if (visit(next, "swap", i, j)) return true;
      exchange(next, i, j);
    }
    for (const direction of DIRECTIONS) {
      for (let j = i + direction; j >= 0 && j < word.length; j += direction) {
        exchange(next, j - direction, j);
        // A move by one place is a swap, and passing an equal letter changes nothing.
        if (j !== i + direction && word[j] !== letter && visit(next, "move", i, j)) return true;
      }
      for (let at = 0; at < word.length; at++) next[at] = word[at]!;
    }
  }
  return false;
}

/** Visits the sorts of three letters or more; sorting two is a swap. */
export function visitSorts(word: Ranks, visit: Visitor): boolean {
  const next = [...word];
  for (const direction of DIRECTIONS) {
    for (let from = 0; from < word.length - 2; from++) {
      for (let to = from + 1; to < word.length; to++) {
        let at = to;
        for (; at > from && direction * (next[at - 1]! - next[at]!) > 0; at--) {
          exchange(next, at - 1, at);
        }
        if (at === to || to === from + 1) continue;
        if (direction > 0 ? visit(next, "sort", from, to) : visit(next, "sort", to, from)) {
          return true;
        }
      }
      for (let at = from; at < word.length; at++) next[at] = word[at]!;
    }
  }
  return false;
}

/** The longest rising and falling stretches. A swap or move makes any ordering of three letters. */
function sortedRuns(word: Ranks): [from: number, to: number][] {
  const runs: [number, number][] = [];
  for (const direction of DIRECTIONS) {
    for (let from = 0, to = 0; to < word.length; to++) {
      if (to + 1 < word.length && direction * (word[to + 1]! - word[to]!) >= 0) continue;
      if (to - from >= 3) runs.push([from, to]);
      from = to + 1;
    }
  }
  return runs;
}

function visitOrderings(word: number[], from: number, to: number, visit: Visitor): boolean {
  const fill = (at: number): boolean => {
    if (at === to) return visit(word, "sort", from, to);
    for (let other = at, tried = 0; other <= to; other++) {
      if ((tried >> word[other]!) & 1) continue;
      tried |= 1 << word[other]!;
      exchange(word, at, other);
      if (fill(at + 1)) return true;
      exchange(word, at, other);
    }
    return false;
  };
  return fill(from);
}

function exchange(word: number[], i: number, j: number): void {
  const letter = word[i]!;
  word[i] = word[j]!;
  word[j] = letter;
}
