const MARKER =
  /^(?:[-*+–—]\s|[•・◦▪▫●○■□‣⁃·☐☑✓✔➢➤\uf0b7]|\[[ xX]\] |[(Q]?\p{Nd}{1,7}[.)]\)?(?!\d)|Q\d{1,3}: (?=.*\? )|#\d{1,7}\.? |\(?[a-z]\)\s|[①-⑳]|[\d０-９]{1,3}[、．]|(?!©)\p{Extended_Pictographic}(?:\ufe0f|\u200d|\p{Emoji_Modifier}|\p{Extended_Pictographic})*)/u;
// What a reply puts before the lines that it quotes, and a chat before its messages: "[12/03/27, 14:02] Ana: ".
const SENDER = /^>[> ]*|^\[?[\d/.,: -]{0,14}\d:\d\d[\d/.,: APM\u202f]{0,16}(?:\] |- )[^:]{1,30}: /i;
// These also start answers: "E. coli", "7 seas".
const WEAK_MARKER =
  /^(?:\p{Nd}{1,7}(?: ?[-–:] |[-– ](?=\p{L}))|\(?[a-z][.)]\s|[ivx]{2,5}[.)]\s|[-*](?=\p{L}))/iu;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]|\{\{[^{}]*\}\}/g;

/** Whether so many lines start alike that even a doubtful bullet or number is one. */
export function hasWeakMarkers(lines: readonly string[]): boolean {
  const marked = lines.filter((line) => WEAK_MARKER.test(line.trimStart())).length;
  return marked >= 2 && marked >= 0.8 * (lines.length - 1);
}

/** A trimmed line without its bullet, number or tick box. With `weak`, doubtful ones go too. */
export function withoutMarker(line: string, weak = false): string {
  const text = line.trim().replace(SENDER, "");
  const rest = text.replace(MARKER, "").trimStart().replace(MARKER, "");
  return (weak && rest === text ? text.replace(WEAK_MARKER, "") : rest).trimStart();
}

/** What kind of marker a line lost. */
export function markerOf(whole: string, bare: string): "number" | "bullet" | undefined {
  const marker = whole.slice(0, whole.length - bare.length).replace(SENDER, "");
  if (marker === "") return undefined;
  return /[\p{N}a-z]/iu.test(marker.replace(/\[x\]/i, "")) ? "number" : "bullet";
}

/** The line with the punctuation in brackets blanked out, since no separator stands there. */
export function withoutSignsInBrackets(line: string): string {
  return line.replace(BRACKETED, (aside) => aside.replace(/[-–—:=,;|/→~>]/g, "_"));
}
