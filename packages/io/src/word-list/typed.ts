/** What people type between a word and its clue. A hyphen inside a word is not one of them. */
export const TYPED_SEPARATOR: RegExp =
  /[-=]{1,2}>|[→⇒—：=]|\s–|–\s|:{1,2}(?!\/\/|(?<=\d:)\d)|(?<=\S)--|-{1,2}\s(?!\s{0,3}[-–—:=]\s)|\s-$|(?<=\S)\t/;

/**
 * Separators that are also found inside answers. One counts when most lines have it, and at least
 * half of them show its `proof`, if it needs one.
 */
const WEAK_SEPARATORS: readonly { separator: RegExp; proof?: RegExp }[] = [
  { separator: /(?<=\S) {2}/ },
  { separator: /(?<=\S) (?=[([](?:n|v|adj|adv|noun|verb|adjective|adverb)\.?[)\]] \S)/ },
  { separator: /(?<=\p{L}) \/ | ?(?:(?<!\.)\.{3,}|…) ?(?=\p{L})/u },
  { separator: /(?<=\p{L}{3})\. (?=\S)|(?<=\?) (?=\S)/u },
  { separator: /(?<=\p{L}) ?[-–](?=\p{L})/u, proof: /^[^\s–-]+ ?[-–][^\s–-]+ \S+ \S/ },
  { separator: /(?<=\p{L}) (?=\([^()]+\)$)/u, proof: /\([^\s()]+ [^()]+\)$/ },
  { separator: / (?=[\d.]+$)/, proof: /^\S+ \d{3}/ },
];

const MARKER =
  /^(?:[-*+–—>]\s|[•◦▪▫●○■□‣⁃·☐☑✓✔➢➤\uf0b7]|\[[ xX]\] |\(?\d{1,7}[.)]\)?(?!\d)|#\d{1,7}\.? |\(?[a-z]\)\s)/;
// These also start answers: "E. coli", "7 seas".
const WEAK_MARKER =
  /^(?:\d{1,7}(?: ?[-–:] | (?=\p{L}))|\(?[a-z][.)]\s|[ivx]{2,5}[.)]\s|[-*](?=\p{L}))/iu;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]|\{\{[^{}]*\}\}/g;

/** The share of the lines that match a pattern. */
export function share(lines: readonly string[], pattern: RegExp): number {
  return lines.filter((line) => pattern.test(line)).length / Math.max(1, lines.length);
}

/** The doubtful separator that these lines agree on, if there is one. */
export function weakSeparatorOf(lines: readonly string[]): RegExp | undefined {
  return WEAK_SEPARATORS.find(
    ({ separator, proof = separator }) =>
      share(lines, separator) >= 0.75 && share(lines, proof) >= 0.5,
  )?.separator;
}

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
  return line.replace(BRACKETED, (aside) => aside.replace(/[-–—:=,;|/→]/g, "_"));
}

/** Splits a line in two at the first of these separators that it has. The clue may hold more. */
export function splitTyped(line: string, separators: readonly (RegExp | string)[]): string[] {
  const searched = masked(line);
  for (const separator of separators) {
    const isText = typeof separator === "string";
    const at = isText ? searched.indexOf(separator) : searched.search(separator);
    if (at < 0) continue;
    const { length } = isText ? separator : separator.exec(searched)![0];
    return [line.slice(0, at), line.slice(at + length)];
  }
  return [line];
}
