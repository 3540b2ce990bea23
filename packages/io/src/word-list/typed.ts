/** What people type between a word and its clue. A hyphen inside a word is not one of them. */
export const TYPED_SEPARATOR: RegExp =
  /[-=]{1,2}>|[→⇒—：=]|\s–|–\s|:{1,2}(?!\/\/|(?<=\d:)\d)|(?<=\S)--|-{1,2}\s(?!\s{0,3}[-–—:=]\s)|\s-$|(?<=\S)\t/;

/** Separators that are also found inside answers, and so count only when most lines have them. */
export const WEAK_SEPARATORS: readonly RegExp[] = [
  /(?<=\S) {2}/,
  /(?<=\S) (?=[([](?:n|v|adj|adv|noun|verb|adjective|adverb)\.?[)\]] \S)/,
  /(?<=\p{L})[-–](?=[^\s-]{1,30} \S)| -(?=\p{L})/u,
  /(?<=^\S{1,64}) (?=[\d.]+$)/,
];

const MARKER =
  /^(?:[-*+–—>] |[•◦▪▫●○■□‣⁃·☐☑✓✔➢➤\uf0b7]|\[[ xX]\] |\(?\d{1,7}[.)]\)?(?!\d)|#\d{1,7}\.? |\(?[a-z]\) )/;
// These also start answers: "E. coli", "7 seas".
const WEAK_MARKER =
  /^(?:\d{1,7}(?: ?[-–:] | (?=\p{L}))|\(?[a-z][.)] |[ivx]{2,5}[.)] |[-*](?=\p{L}))/iu;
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

/** The line with everything in brackets blanked out, since no separator stands there. */
export function masked(line: string): string {
  return line.replace(BRACKETED, (aside) => `(${"_".repeat(aside.length - 2)})`);
}

/** Splits a line in two at the first of these separators that it has. The clue may hold more. */
export function splitTyped(line: string, separators: readonly (RegExp | string)[]): string[] {
  const searched = /[([{]/.test(line) ? masked(line) : line;
  for (const separator of separators) {
    const isText = typeof separator === "string";
    const match = isText ? null : separator.exec(searched);
    const at = isText ? searched.indexOf(separator) : (match?.index ?? -1);
    if (at >= 0)
      return [line.slice(0, at), line.slice(at + (isText ? separator : match![0]).length)];
  }
  return [line];
}
