/** The title of one of several games. Brackets keep its place apart from a number, as in "Unit 3 (1 of 4)". */
export function numberedTitle(title: string, place: number, count: number): string {
  return title ? `${title} (${place} of ${count})` : `Game ${place} of ${count}`;
}

/** The title that `numberedTitle` was given. A game file keeps it in no other way. */
export function unnumberedTitle(title: string): string {
  return title.replace(/ \(\d+ of \d+\)$/, "");
}
