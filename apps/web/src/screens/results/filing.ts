import { type GameSet, InputError, setWords } from "@wordtangle/core";
import { type HandedOut, listOfWords, type SavedList } from "@wordtangle/io/library";
import {
  encodeSetCode,
  findResults,
  type HandedIn,
  type ResultProblem,
  readSetCode,
  setId,
} from "@wordtangle/io/sets";
import { library, libraryChanged } from "../../platform/library.ts";
import { partsOf } from "../create/game-parts.ts";
import { titleOfSet } from "../set/wording.ts";
import { forgetWaiting, keepWaiting, waitingResults } from "./waiting.ts";

/** What became of the codes in some text. */
export interface Filed {
  /** The sets that they are of, each with the results that it did not have yet. */
  readonly sets: readonly { readonly handedOut: HandedOut; readonly added: readonly HandedIn[] }[];
  /** How many came more than once, in this text or before it. */
  readonly repeats: number;
  /** Results of sets that this browser does not have. They wait for their set's link. */
  readonly foreign: readonly HandedIn[];
  readonly problems: readonly ResultProblem[];
}

const SET_CODE = /\bs\d+-[\w-]{20,}/g;
const RESULT_CODE = /\br\d+-[\w-]{20,}/g;
/** A mail thread quotes a set's link again and again, but holds few sets. */
const MOST_SETS = 20;
const SENDER_LENGTH = 60;
const read = new Map<string, GameSet | null>();

/** The set of a code, which is read only once; `null` for one that this release cannot read. */
export function setOf(code: string): GameSet | null {
  if (read.has(code)) return read.get(code)!;
  try {
    read.set(code, readSetCode(code));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    read.set(code, null);
  }
  return read.get(code)!;
}

/** A list of some of a set's words, with its settings, kind of game and language. */
export function listLike(
  set: GameSet,
  title: string,
  words: readonly { text: string; clue: string }[],
): SavedList {
  const list = listOfWords(title, words);
  const first = set.games[0]!;
  const { kind, language } = first;
  // Other words would need another hidden word, which only the teacher can give.
  const layout = {
    ...list.layout,
    ...(!partsOf(first).hiddenWord(first) && { kind }),
    ...(language && { language }),
  };
  return { ...list, layout, settings: set.settings };
}

/**
 * Puts each result in the text with the list that its set was handed out from, trying `listId`'s
 * sets first. A set's own link in the text makes a home for results that have none.
 */
export async function fileResults(text: string, listId?: string): Promise<Filed> {
  const { results, problems } = findResults(text);
  const waiting = await waitingResults();
  const unfiled = new Map<string, HandedIn[]>();
  for (const result of new Map(
    [...waiting, ...results].map((each) => [each.code, each]),
  ).values()) {
    unfiled.set(result.setId, [...(unfiled.get(result.setId) ?? []), result]);
  }
  const sets: Filed["sets"][number][] = [];
  const twice = repeatedCodes(text);
  let repeats = 0;
  const file = async (code: string, home: (set: GameSet) => Promise<HandedOut>): Promise<void> => {
    const set = unfiled.size > 0 && setOf(code);
    const own = set && unfiled.get(setId(set));
    if (!own) return;
    const handedOut = await home(set);
    const added = own.filter((result) => !handedOut.results.includes(result.code));
    await library.addResults(handedOut.listId, handedOut.code, codesOf(added));
    await forgetWaiting(own.filter((result) => waiting.some(({ code }) => code === result.code)));
    unfiled.delete(setId(set));
    repeats += own.filter((each) => !added.includes(each) || twice.has(each.code)).length;
    sets.push({ handedOut, added });
  };
  try {
    for (const handedOut of await candidates(listId))
      await file(handedOut.code, async () => handedOut);
    for (const code of [...new Set(text.match(SET_CODE))].slice(0, MOST_SETS))
      await file(code, adopt);
    const foreign = results.filter((result) => unfiled.has(result.setId));
    await keepWaiting(foreign);
    return { sets, repeats, foreign, problems: withSenders(problems, text) };
  } finally {
    libraryChanged();
  }
}

/** In a chat or a form, what stands before a damaged code says whom to ask for it again. */
function withSenders(problems: readonly ResultProblem[], text: string): ResultProblem[] {
  const lines = problems.length > 0 ? text.split(/\r\n?|\n/) : [];
  return problems.map((problem) => {
    const line = lines[problem.line - 1] ?? "";
    const at = Math.max(0, line.indexOf(problem.text));
    return { ...problem, text: line.slice(Math.max(0, at - SENDER_LENGTH), at) + problem.text };
  });
}

function repeatedCodes(text: string): Set<string> {
  const seen = new Set<string>();
  return new Set(text.match(RESULT_CODE)?.filter((code) => seen.has(code) || !seen.add(code)));
}

const codesOf = (results: readonly HandedIn[]): string[] => results.map(({ code }) => code);

/** Two lists may have handed out one set. The list in hand comes first, then one with results. */
async function candidates(listId?: string): Promise<HandedOut[]> {
  const kept = new Set((await library.lists()).map(({ id }) => id));
  const rank = (each: HandedOut): number =>
    each.listId === listId ? 0 : !kept.has(each.listId) ? 3 : each.results.length > 0 ? 1 : 2;
  return (await library.allSets()).sort((a, b) => rank(a) - rank(b));
}

async function adopt(set: GameSet): Promise<HandedOut> {
  const listId = await library.add(listLike(set, titleOfSet(set), setWords(set)));
  return { listId, code: encodeSetCode(set), at: Date.now(), results: [] };
}
