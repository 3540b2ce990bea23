import { type GameSet, pupilKey, setWords } from "@wordtangle/core";
import type { HandedOut, Library } from "../library/index.ts";
import type { SaveStore } from "../progress/save-store.ts";
import { findResults, type HandedIn, type ResultProblem } from "../sets/result-code.ts";
import { setId } from "../sets/set-document.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { idOfSetCode, keptCode, resultsOf, setInCode } from "./handed-out-sets.ts";
import { listLike } from "./list-like.ts";

/** What some text brought for one set. */
export interface FiledSet {
  readonly handedOut: HandedOut;
  readonly added: readonly HandedIn[];
  /** Results that were left out, because the teacher had removed them. */
  readonly removed: readonly HandedIn[];
}

/** What became of the codes in some text. */
export interface Filed {
  /** The sets that it had results or links of. Those that gained results come first. */
  readonly sets: readonly FiledSet[];
  /** How many came more than once, in this text or before it. */
  readonly repeats: number;
  /** Results of sets that the library does not have. They wait for their set's link. */
  readonly foreign: readonly HandedIn[];
  readonly problems: readonly ResultProblem[];
}

const SET_CODE = /\bs\d+-[\w-]{20,}/g;
const RESULT_CODE = /\br\d+-[\w-]{20,}/g;
/** A mail thread quotes a set's link again and again, but holds few sets. */
const MOST_SETS = 20;
const SENDER_LENGTH = 60;
/** A mail's "From:" in several languages, or the "Name <address>" that webmail shows for it. */
const FROM = /^[>\s]*(?:(?:From|De|Von|Da|Van|Od|Kimden|Від) ?:|[^:<]*<[^\s@]+@)/;
/** How many lines above its code a mail's sender is looked for, and how far along each. */
const MAIL = { lines: 20, characters: 200 };
// A teacher may scan a whole class with a phone that has none of their lists.
const WAITING = "waiting-results/";
// Only fingerprints go here, so a removed pupil's name is not kept.
const REMOVED = "removed-results/";

/** Puts pupils' results with the lists that their sets were handed out from. */
export class ResultsInbox {
  readonly #library: Library;
  readonly #store: SaveStore;
  readonly #titleOf: (set: GameSet) => string;

  /** `store` keeps what belongs to no list. `titleOf` names the list made for a pasted set. */
  constructor(library: Library, store: SaveStore, titleOf: (set: GameSet) => string) {
    this.#library = library;
    this.#store = store;
    this.#titleOf = titleOf;
  }

  /** Files each result in the text, trying `listId`'s sets first. A new set's link becomes a list. */
  async file(text: string, listId?: string): Promise<Filed> {
    const { results, problems } = findResults(text);
    const waiting = await this.waiting();
    const removals = new Set(await this.#texts(REMOVED));
    const all = [...new Map([...waiting, ...results].map((each) => [each.code, each])).values()];
    const linked = linkedSets(text);
    const homes = await this.#homes([...all.map((each) => each.setId), ...linked.keys()], listId);
    for (const [id, set] of linked) if (!homes.has(id)) homes.set(id, await this.#adopt(set));

    const sets: FiledSet[] = [];
    const twice = repeatedCodes(text);
    let repeats = 0;
    for (const [id, handedOut] of homes) {
      const known = new Set(handedOut.results);
      const own = all.filter((result) => result.setId === id);
      const fresh = own.filter(({ code }) => !known.has(code));
      const removed = fresh.filter(({ code }) => removals.has(fingerprint(code)));
      const added = fresh.filter(({ code }) => !removals.has(fingerprint(code)));
      if (added.length > 0)
        await this.#library.addResults(handedOut.listId, handedOut.code, codesOf(added));
      repeats += own.length - fresh.length + added.filter(({ code }) => twice.has(code)).length;
      sets.push({ handedOut, added, removed });
    }
    await this.forget(waiting.filter((result) => homes.has(result.setId)));
    const foreign = results.filter((result) => !homes.has(result.setId));
    await Promise.all(foreign.map(({ code }) => this.#store.write(WAITING + code, code)));
    sets.sort((a, b) => Math.sign(b.added.length) - Math.sign(a.added.length));
    return { sets, repeats, foreign, problems: withSenders(problems, text) };
  }

  /** The results that have come in for sets that the library does not have. */
  async waiting(): Promise<HandedIn[]> {
    return (await this.#texts(WAITING)).flatMap((code) => findResults(code).results);
  }

  /** Drops waiting results. */
  async forget(results: readonly HandedIn[]): Promise<void> {
    for (const { code } of results) await this.#drop(WAITING + code);
  }

  /** Takes out every code of the attempt that `code` is from, and keeps them out. Gives them. */
  async remove(handedOut: HandedOut, code: string): Promise<HandedIn[]> {
    const results = resultsOf(handedOut);
    const { name, startedAt } = results.find((each) => each.code === code)!;
    const attempt = results.filter(
      (each) => each.startedAt === startedAt && pupilKey(each.name) === pupilKey(name),
    );
    for (const each of codesOf(attempt)) {
      await this.#library.removeResult(handedOut.listId, handedOut.code, each);
      await this.#store.write(REMOVED + fingerprint(each), fingerprint(each));
    }
    return attempt;
  }

  /** Undoes `remove`. */
  async bringBack({ listId, code }: HandedOut, results: readonly HandedIn[]): Promise<void> {
    await this.#library.addResults(listId, code, codesOf(results));
    for (const each of codesOf(results)) await this.#drop(REMOVED + fingerprint(each));
  }

  /** Two lists may have handed out one set. The list in hand comes first, then one with results. */
  async #homes(setIds: readonly string[], listId?: string): Promise<Map<string, HandedOut>> {
    const kept = new Set((await this.#library.lists()).map(({ id }) => id));
    const rank = (each: HandedOut): number =>
      each.listId === listId ? 0 : !kept.has(each.listId) ? 3 : each.results.length > 0 ? 1 : 2;
    const wanted = new Set(setIds);
    const homes = new Map<string, HandedOut>();
    for (const handedOut of (await this.#library.allSets()).sort((a, b) => rank(a) - rank(b))) {
      if (wanted.size === 0) break;
      const id = idOfSetCode(handedOut.code);
      if (id && wanted.delete(id)) homes.set(id, handedOut);
    }
    return homes;
  }

  async #adopt(set: GameSet): Promise<HandedOut> {
    const listId = await this.#library.add(listLike(set, this.#titleOf(set), setWords(set)));
    await this.#library.keepSet(listId, keptCode(set));
    return (await this.#library.sets(listId))[0]!;
  }

  /** A store that cannot be read must not keep results from the library, which has its own. */
  async #texts(folder: string): Promise<string[]> {
    return (await this.#store.entries(folder).catch(() => [])).map(([, text]) => text);
  }

  /** The text is blanked first, since a store may remove a key only later. */
  async #drop(key: string): Promise<void> {
    await this.#store.write(key, "");
    await this.#store.remove(key);
  }
}

const codesOf = (results: readonly HandedIn[]): string[] => results.map(({ code }) => code);

/** The sets whose links or codes are in a text, by their ids. */
function linkedSets(text: string): Map<string, GameSet> {
  const codes = [...new Set(text.match(SET_CODE))].slice(0, MOST_SETS);
  return new Map(codes.flatMap((code) => setInCode(code) ?? []).map((set) => [setId(set), set]));
}

/** Says whom to ask for a damaged code: a mail's sender, or what precedes it in a chat or a form. */
function withSenders(problems: readonly ResultProblem[], text: string): ResultProblem[] {
  const lines = problems.length > 0 ? text.split(/\r\n?|\n/) : [];
  return problems.map((problem) => {
    const line = lines[problem.line - 1]!;
    const at = Math.max(0, line.indexOf(problem.text));
    const before = line.slice(Math.max(0, at - SENDER_LENGTH), at);
    return { ...problem, text: senderAbove(lines, problem.line - 1) + before + problem.text };
  });
}

/** The search ends at another code, above which is someone else's mail. */
function senderAbove(lines: readonly string[], at: number): string {
  const nearest = lines
    .slice(Math.max(0, at - MAIL.lines), at)
    .map((line) => line.slice(0, MAIL.characters))
    .findLast((line) => FROM.test(line) || line.search(RESULT_CODE) >= 0);
  return nearest && FROM.test(nearest) ? `${nearest.slice(0, SENDER_LENGTH).trim()} … ` : "";
}

function repeatedCodes(text: string): Set<string> {
  const seen = new Set<string>();
  return new Set(text.match(RESULT_CODE)?.filter((code) => seen.has(code) || !seen.add(code)));
}
