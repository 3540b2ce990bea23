import { type GamePuzzle, refuse } from "@wordtangle/core";
import { withWritten } from "@wordtangle/core/internal";
import { strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { moment, once, parseJson, safeId, validate } from "../formats/fields.ts";
import { storePuzzle } from "../stored-puzzle.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { line, listShape } from "./list-shape.ts";
import type { ListRow, ListSource, SavedList, StoredList } from "./saved-list.ts";

const FORMAT = "wordtangle-list";
const VERSIONS = [1, 2];

/** Why the library made a list by itself: two tabs, or a backup, had another version of it. */
export type CopyReason = "other-tab" | "backup";

/** What a stored version says of itself, around the list. */
interface Envelope {
  readonly id: string;
  readonly changedAt: number;
  /** The stamps of the versions that this one replaces, while they may still be in the store. */
  readonly follows: readonly string[];
  readonly copy?: CopyReason;
}

/** As much of a list as it takes to show and search it. Its games are not checked. */
export interface Outline extends Envelope {
  readonly list: Pick<StoredList, "title" | "pasted"> & {
    readonly source: { readonly name: string } | null;
    readonly rows: readonly Pick<ListRow, "text" | "clue" | "suggestion" | "link" | "group">[];
    readonly layout?: { readonly threads?: readonly { readonly word: string }[] };
  };
}

const shapes = /* @__PURE__ */ once(() => {
  const envelope = {
    format: v.literal(FORMAT),
    version: v.picklist(VERSIONS),
    id: safeId(),
    changedAt: moment(),
    follows: v.array(safeId()),
    copy: v.optional(v.picklist(["other-tab", "backup"])),
  };
  const [suggestion, link, group] = [v.optional(line()), v.optional(line()), v.optional(line())];
  const list = v.object({
    title: line(),
    pasted: v.string(),
    source: v.nullable(v.object({ name: line() })),
    rows: v.array(v.object({ text: line(), clue: line(), suggestion, link, group })),
    layout: v.optional(v.object({ threads: v.optional(v.array(v.object({ word: line() }))) })),
  });
  return {
    whole: v.strictObject({ ...envelope, list: listShape() }),
    outline: v.strictObject({ ...envelope, list }),
    content: v.union([
      v.strictObject({ text: v.string() }),
      v.strictObject({ base64: v.pipe(v.string(), v.check(isBase64)) }),
    ]),
  };
});

/** A pattern with a repeated group would overflow the stack on a large file. */
function isBase64(text: string): boolean {
  return text.length % 4 === 0 && !/[^A-Za-z\d+/]/.test(text.replace(/==?$/, ""));
}

/** Throws an `InputError` for a document of a later release. */
export function requireKnownVersion(data: unknown, latest: number = VERSIONS.at(-1)!): void {
  const { version } = Object(data);
  if (!Number.isInteger(version) || version <= latest) return;
  refuse("library.newer", { version }, `It has version ${version}; update WordTangle to open it.`);
}

/** Checks a whole document. Throws an `InputError`, also for a field that it does not know. */
export function loadVersion(data: unknown): Envelope & { readonly list: StoredList } {
  requireKnownVersion(data);
  return validate(shapes().whole, data);
}

/** Reads a document's outline. Throws an `InputError`. */
export function readOutline(text: string): Outline {
  const data = parseJson(text);
  requireKnownVersion(data);
  return validate(shapes().outline, data);
}

/** The document of one version of a list. */
export function versionText({ id, changedAt, follows, copy }: Envelope, list: StoredList): string {
  const stored = <T extends { puzzle: GamePuzzle }>(each: T) => ({
    ...each,
    // The rows hold the written forms, and an earlier release can open games that have none.
    puzzle: storePuzzle(withWritten(each.puzzle, [])),
  });
  const made = list.made && { ...list.made, games: list.made.games.map(stored) };
  const layout = { ...list.layout, plain: hasPlainJumbles(list) || undefined };
  const envelope = {
    format: FORMAT,
    version: oldestVersionFor(list),
    id,
    changedAt,
    follows,
    copy,
  };
  return JSON.stringify({
    ...envelope,
    list: { ...list, layout, made, drawings: list.drawings?.map(stored) },
  });
}

const hasPlainJumbles = ({ layout }: StoredList): boolean =>
  layout.kind === "jumble" && layout.plain === true;

/** An earlier release can open any list that has no need of a later version's fields. */
function oldestVersionFor(list: StoredList): number {
  const { rows, reading, drawings, settings } = list;
  if (hasPlainJumbles(list) || drawings) return 2;
  if (settings.young !== undefined || settings.lantern !== undefined) return 2;
  const allRows = [...rows, ...(reading?.aside ?? [])];
  return allRows.some(({ columns, after }) => columns || after !== undefined) ? 2 : 1;
}

/** A document under another envelope. Its list is carried over as it is, known fields or not. */
export function readdressed(text: string, change: Partial<Envelope>): string {
  return JSON.stringify({ ...JSON.parse(text), ...change });
}

/** A source's content as it is stored, and the key that a list names it by. */
export function storeContent(content: ListSource["content"]): { key: string; text: string } {
  const text = JSON.stringify(
    typeof content === "string" ? { text: content } : { base64: btoa(strFromU8(content, true)) },
  );
  return { key: fingerprint(text), text };
}

/** Reads a source's stored content. Throws an `InputError`. */
export function loadContent(data: unknown): ListSource["content"] {
  const stored = validate(shapes().content, data);
  return "text" in stored ? stored.text : strToU8(atob(stored.base64), true);
}

/** A stored list with its source. If that is lost, the words are still there to use. */
export function withContent(list: StoredList, content?: ListSource["content"]): SavedList {
  const isWhole = list.source && content !== undefined;
  return { ...list, source: isWhole ? { name: list.source.name, content } : null };
}
