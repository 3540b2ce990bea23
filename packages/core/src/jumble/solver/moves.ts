import type { Step } from "../operations.ts";
import type { Ranks } from "./target.ts";

/** The fewest moves that turn `word` into `target`. */
export function movesBetween(word: Ranks, target: Ranks): Step[] {
  // Each letter's place in the target, or -1 while it has yet to be moved.
  const places = commonSubsequence(word, target);
  const letters = [...word];
  const steps: Step[] = [];
  for (let place = 0; place < target.length; place++) {
    if (places.includes(place)) continue;
    const i = letters.findIndex((letter, at) => letter === target[place] && places[at] === -1);
    places.splice(i, 1);
    const j = place === 0 ? 0 : places.indexOf(place - 1) + 1;
    places.splice(j, 0, place);
    letters.splice(j, 0, letters.splice(i, 1)[0]!);
    steps.push({ op: "move", i, j });
  }
  return steps;
}

function commonSubsequence(word: Ranks, target: Ranks): number[] {
  const size = word.length;
  const width = size + 1;
  const longest = new Array<number>(width * width).fill(0);
  for (let p = size - 1; p >= 0; p--) {
    for (let q = size - 1, cell = p * width + q; q >= 0; q--, cell--) {
      longest[cell] =
        word[p] === target[q]
          ? longest[cell + width + 1]! + 1
          : Math.max(longest[cell + width]!, longest[cell + 1]!);
    }
  }
  const places = word.map(() => -1);
  for (let p = 0, q = 0; p < size && q < size; ) {
    if (word[p] === target[q]) places[p++] = q++;
    else if (longest[(p + 1) * width + q]! >= longest[p * width + q + 1]!) p++;
    else q++;
  }
  return places;
}
