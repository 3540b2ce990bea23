import { Library, newList, readSource, type SavedList, withReading } from "../src/library/index.ts";
import { cafe, memoryStore } from "./stores.ts";

export const DAY = 86_400_000;

/** A library whose clock moves on with each look, over a store that can be made to refuse writes. */
export function shelf(files = new Map<string, string>()) {
  const state = { full: false, splits: 0, clock: Date.parse("2026-12-25T12:00Z") };
  const inner = memoryStore(files);
  const write = (key: string, text: string) =>
    state.full ? Promise.reject(new Error("Full")) : inner.write(key, text);
  const options = { now: () => state.clock++, onSplit: () => state.splits++ };
  return { library: new Library({ ...inner, write }, options), files, state };
}

export async function listFrom(content: string | Uint8Array, choices = {}): Promise<SavedList> {
  const source = { name: "words.csv", content };
  return withReading({ ...newList(), source }, await readSource(source, choices));
}

/** A list with a file's bytes, a line that was skipped, and a grid. */
export async function fullList(title = "Café"): Promise<SavedList> {
  const list = await listFrom(Buffer.from("word,clue\ncafé,A cup\nrow,Oars\nH2O,Wet", "latin1"));
  const source = { name: "words.csv", content: new Uint8Array(list.source!.content as Buffer) };
  const made = { games: [{ puzzle: cafe(), rowIds: [1, 2] }], refused: {} };
  return { ...list, title, source, made, stale: false };
}

export const titlesIn = async (library: Library) =>
  (await library.lists()).map(({ title }) => title).sort();

/** The version of the format that the first stored list was written in. */
export const storedVersion = (files: Map<string, string>): number =>
  JSON.parse([...files].find(([key]) => key.startsWith("lists/"))![1]).version;
