const MARKER =
  /^(?:[-*+–—>]\s|[•◦▪▫●○■□‣⁃·☐☑✓✔➢➤\uf0b7]|\[[ xX]\] |\(?\d{1,7}[.)]\)?(?!\d)|#\d{1,7}\.? |\(?[a-z]\)\s)/;
// These also start answers: "E. coli", "7 seas".
const WEAK_MARKER =
  /^(?:\d{1,7}(?: ?[-–:] | (?=\p{L}))|\(?[a-z][.)]\s|[ivx]{2,5}[.)]\s|[-*](?=\p{L}))/iu;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]|\{\{[^{}]*\}\}/g;

/** Whether so many lines start alike that even a doubtful bullet or number is one. */
export function hasWeakMarkers(lines: readonly string[]): boolean {
  const marked = lines.filter((line) => WEAK_MARKER.test(line.trimStart())).length;
  return marked >= 2 && marked >= 0.8 * (lines.length - 1);
}

/** A trimmed line without its bullet, number or tick box. */
export function withoutMarker(line: string, weak: boolean): string {
  const text = line.trim();
  const rest = text.replace(MARKER, "").trimStart().replace(MARKER, "");
  return (weak && rest === text ? text.replace(WEAK_MARKER, "") : rest).trimStart();
}

/** The line with the punctuation in brackets blanked out, since no separator stands there. */
export function masked(line: string): string {
  return line.replace(BRACKETED, (aside) => aside.replace(/[-–—:=,;|/→~>]/g, "_"));
}
