import { ok } from "node:assert/strict";

const ARROWS: Record<string, string> = { north: "Up", south: "Down", east: "Right", west: "Left" };

/** A tile, as Orca describes it. */
export const TILE = /Row (\d+), column (\d+)\./;

/** The letters beside the tile that was heard, each with the key that leads to it. */
export function neighboursIn(heard: string): { letter: string; key: string }[] {
  return [...heard.matchAll(/\b(north|south|east|west) (\p{Lu})\b/gu)].map(([, way, letter]) => ({
    letter: letter!,
    key: ARROWS[way!]!,
  }));
}

/** The arrow key that leads to a letter. Where that is in doubt, the letter is typed. */
export function keyTowards(letter: string, heard: string): string {
  const around = neighboursIn(heard);
  const ways = around.filter((neighbour) => neighbour.letter === letter);
  ok(around.length === 0 || ways.length > 0, `No ${letter} is among the neighbours in: ${heard}`);
  return ways.length === 1 ? ways[0]!.key : letter.toLowerCase();
}

/** Letters as Orca spells them. */
export const spelt = (word: string): string => [...word].join(" ");
