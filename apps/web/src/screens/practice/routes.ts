import type { ListPart } from "@wordtangle/io/internal/library";

/** Every list in practice, and the ready-made ones. */
export const PRACTICE_ROUTE = "#/practice";

/** Today's session. */
export const sessionRoute = (id: string): string => `${PRACTICE_ROUTE}/session/${id}`;

/** A list's own page. */
export const wordsRoute = (id: string): string => `${PRACTICE_ROUTE}/words/${id}`;

/** Asks who is practising the same list. */
export const whoRoute = (id: string): string => `${PRACTICE_ROUTE}/who/${id}`;

/** Starts practising a ready-made list. */
export const topicRoute = (name: string): string => `${PRACTICE_ROUTE}/topic/${name}`;

/** Starts practising a list from the library, or one of its weeks. */
export function libraryRoute({ id, week }: ListPart): string {
  // The router drops punctuation from the end of an address, so "/week" follows the week's name.
  const part = week === null ? "" : `/${encodeURIComponent(week)}/week`;
  return `${PRACTICE_ROUTE}/list/${id}${part}`;
}

/** What a `libraryRoute` names, from the parts after `list`. */
export function partIn([id = "", ...rest]: readonly string[]): ListPart {
  return { id, week: rest.length > 1 ? decodeURIComponent(rest.slice(0, -1).join("/")) : null };
}
