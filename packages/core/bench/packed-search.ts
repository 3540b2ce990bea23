import type { Rules } from "../dist/index.js";

// The baseline: breadth-first search from both ends. An arrangement is four bits a letter in one
// number, the smaller end is expanded, and the search stops the moment that the ends meet.

type Visit = (packed: number) => boolean;
type Expand = (letters: readonly number[], visit: Visit) => boolean;

const PLACE = Array.from({ length: 13 }, (_, at) => 16 ** at);

/** The fewest operations between two anagrams of up to 13 letters. It does not list them. */
export function packedDistance(scrambled: string, solution: string, rules: Rules): number {
  if (scrambled === solution) return 0;
  const alphabet = [...solution].sort();
  const endAt = (word: string, third: Expand) => {
    const packed = pack([...word].map((letter) => alphabet.indexOf(letter)));
    return { seen: new Set([packed]), level: [packed], third };
  };
  const start = endAt(scrambled, rules === "sort" ? sorts : bumps);
  const goal = endAt(solution, rules === "sort" ? unsorts : bumps);
  const letters = alphabet.map(() => 0);
  for (let distance = 1; ; distance++) {
    const [near, far] = start.level.length <= goal.level.length ? [start, goal] : [goal, start];
    const level: number[] = [];
    const visit: Visit = (packed) => {
      if (near.seen.has(packed)) return false;
      near.seen.add(packed);
      level.push(packed);
      return far.seen.has(packed);
    };
    for (const packed of near.level) {
      for (let at = 0; at < letters.length; at++) letters[at] = (packed / PLACE[at]!) & 15;
      if (swapsAndMoves(letters, visit) || near.third(letters, visit)) return distance;
    }
    near.level = level;
  }
}

function pack(letters: readonly number[]): number {
  let packed = 0;
  for (let at = 0; at < letters.length; at++) packed += letters[at]! * PLACE[at]!;
  return packed;
}

function swapsAndMoves(letters: readonly number[], visit: Visit): boolean {
  const packed = pack(letters);
  for (let i = 0; i < letters.length; i++) {
    for (let j = i + 1; j < letters.length; j++) {
      if (visit(packed + (letters[j]! - letters[i]!) * (PLACE[i]! - PLACE[j]!))) return true;
    }
    for (let way = -1; way <= 1; way += 2) {
      for (let j = i + way, moved = packed; j >= 0 && j < letters.length; j += way) {
        moved += (letters[j]! - letters[i]!) * (PLACE[j - way]! - PLACE[j]!);
        if (j !== i + way && visit(moved)) return true;
      }
    }
  }
  return false;
}

function bumps(letters: readonly number[], visit: Visit): boolean {
  const last = letters.length - 1;
  for (let at = 0, packed = pack(letters); at < last; at++) {
    packed = (packed - letters[at]!) / 16 + letters[at]! * PLACE[last]!;
    if (visit(packed)) return true;
  }
  return false;
}

function sorts(letters: readonly number[], visit: Visit): boolean {
  for (let way = -1; way <= 1; way += 2) {
    for (let from = 0; from < letters.length - 2; from++) {
      const sorted = [...letters];
      for (let to = from + 1; to < letters.length; to++) {
        let at = to;
        for (; at > from && way * (sorted[at - 1]! - letters[to]!) > 0; at--) {
          sorted[at] = sorted[at - 1]!;
        }
        sorted[at] = letters[to]!;
        if (at < to && visit(pack(sorted))) return true;
      }
    }
  }
  return false;
}

/** Every ordering of each longest rising or falling run. */
function unsorts(letters: readonly number[], visit: Visit): boolean {
  const order = (packed: number, at: number, left: readonly number[]): boolean =>
    left.length === 0
      ? visit(packed)
      : left.some(
          (letter, index) =>
            letter !== left[index - 1] &&
            order(packed + (letter - letters[at]!) * PLACE[at]!, at + 1, left.toSpliced(index, 1)),
        );
  for (let way = -1; way <= 1; way += 2) {
    for (let from = 0, end = 1; end <= letters.length; end++) {
      if (end < letters.length && way * (letters[end]! - letters[end - 1]!) >= 0) continue;
      if (end - from > 3 && order(pack(letters), from, letters.slice(from, end))) return true;
      from = end;
    }
  }
  return false;
}
