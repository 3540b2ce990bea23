import { refuse } from "@wordtangle/core";
import { excerpt, quoted } from "../../text/printable.ts";
import { shareOf } from "../collections.ts";
import { withoutSignsInBrackets } from "./markers.ts";
import { withoutTags } from "./markup.ts";

/**
 * What parts a word from its clue. In a pattern with groups, the separator is the group that
 * matched, and it ends the match: what comes before it is only context.
 */
export type Separator = RegExp | string;

/** A separator that is also found inside answers, so that it counts only when the lines agree. */
interface WeakSeparator {
  /** What to pass as the `separator` option to ask for it. */
  readonly name: string;
  readonly pattern: Separator;
  /** What at least half of the lines must show. */
  readonly proof?: RegExp;
  /** Whether a list of long phrases could look the same. */
  readonly isDoubtful?: boolean;
}

/** The separators of tables that are found without being named. */
export const DELIMITERS: readonly string[] = ["\t", "|", ";", ",", "，"];

/** What people type between a word and its clue. A hyphen inside a word is not one of them. */
export const TYPED_SEPARATOR: RegExp =
  /[-=]{1,2}>|[→⇒➔➜⟶\uf0e0\uf0e8\u{1f860}-\u{1f87f}—：=]|\s–|–\s|:{1,2}(?!\/\/|\d)|[^\d:](:)(?=\d)|\S(--)(?!>)|-{1,2}\s(?!\s{0,3}[-–—:=]\s)|\s-$|\S(\t)/u;
/** The name of `TYPED_SEPARATOR`. */
export const TYPED = "dash-or-colon";

const LATIN = "\\p{sc=Latin}";
const OTHER = `(?!${LATIN})\\p{L}`;
const SCRIPT_CHANGE = new RegExp(
  `^[^${LATIN}]*${OTHER}[\\p{M}!?.)\\]）]*( ?)(?=\\(?${LATIN})|^[${LATIN} '’.-]*${LATIN}(?: ?[[(/][^\\])/]*[\\])/])?( ?)(?=(?![ˈˌː])${OTHER})`,
  "u",
);
const WORD_CLASS = "(?:n|v|adj|adv|noun|verb|adjective|adverb)";

/** Where two fit equally well, the earlier is taken. */
export const WEAK_SEPARATORS: readonly WeakSeparator[] = [
  { name: "spaces", pattern: /\S( {2}|\u3000)/ },
  // "cat (n.) a pet"
  {
    name: "word-class",
    pattern: new RegExp(`\\S( )(?=(?:[([]${WORD_CLASS}\\.?[)\\]]|${WORD_CLASS}\\.) \\S)`),
  },
  // "It purrs (3) CAT"
  { name: "length", pattern: / \(\d[\d_ ]{0,9}\)( )(?=\p{Lu}{2})/u },
  { name: "dots", pattern: /[^.]( ?(?:\.{3,}|…+) ?)(?=\p{L})/u },
  // "Cat. A pet" or "What purrs? cat"
  { name: "full-stop", pattern: /\p{L}{3}(\. )(?=[^\s(])|\?( +)(?=[^\s(])/u },
  { name: "hyphen", pattern: /\p{L}( ?[-–])(?=\p{L})/u, proof: /^[^\s–-]+ ?[-–][^\s–-]+ \S+ \S/ },
  { name: "slash", pattern: /[\p{L})]( \/ |\/(?=\p{L}{3}|\p{L}+ \S+ \S))/u },
  { name: "middle-dot", pattern: / [·・.] / },
  { name: "underscore", pattern: /\p{L}( ?_ ?)(?=\p{L})/u, isDoubtful: true },
  {
    name: "brackets",
    pattern: /[\p{L}_.?!]( {0,3})(?=\([^()]+\)$)/u,
    // One word in brackets is a clue too, unless it is grammar.
    proof:
      /\((?!noun|verb|ad[jv]|masc|fem|neut|pl\b|plur|irr|d(?:er|ie|as)\)|-)[^()]{4,}\)$|\([^\s()]+ [^()]+\)$|[.?_] \(/,
  },
  // "Hastings 1066"
  { name: "number", pattern: / (?=[\d.]+$)/, proof: /^\S+ \d{3}/ },
  { name: "means", pattern: /\p{L}( (?:means|significa|signifie|bedeutet|betekent) )/u },
  // "кошка cat"
  { name: "script", pattern: SCRIPT_CHANGE },
  // "CAT a pet" or "cat A small pet"
  {
    name: "capital",
    pattern:
      /^\p{Lu}{2}[\p{Lu}'’-]*(?: \p{Lu}{2,}){0,3}( )(?=\p{Lu}?\p{Ll}|\p{Lu} )|^\S+(?: \S+){0,3}?( )(?=[¿¡]?(?:\p{Lu}\S* ){1,3}\p{Ll})/u,
    proof: /^\p{Lu}{2,} .*\p{Ll}|^\S+(?: \S+){3}|\.$/u,
  },
  // "cat a small pet"
  {
    name: "first-word",
    pattern:
      /^\S+(?: \S+)??( )(?=(?:an?|to|some(?:one|thing)|when|where|having) \S+ \S)|^\S+( )(?=\S+ \S)/,
    proof: /^\S+ (?:an?|to|some(?:one|thing)|when|where|having) \S+ \S/,
    isDoubtful: true,
  },
];

const NAMES = new Map([
  ["tab", "\t"],
  ["\\t", "\t"],
  ["comma", ","],
  ["semicolon", ";"],
  ["pipe", "|"],
  ["colon", ":"],
  ["space", " "],
]);
/** Signs between two pieces of text. Quotes and brackets come in pairs, so they part nothing. */
const SIGNS =
  /[\p{L}\p{M}\p{Nd})\]] ?([^\p{L}\p{M}\p{Nd}\p{Cc}\s"'’“”„«»()[\]{}（）【】¿¡]{1,40}) ?(?=[\p{L}\p{Nd}(¿¡])/u;
/** Signs that belong to prose or to answers, or that another rule already weighs. */
const ORDINARY =
  /^(?:[,;|，]+[-#$£€<*_~.…]*|[.?!]+[,;|]+|[-–./_·・、?!¿¡]|[.?!][-,;:|]?|\.{3,}|…+|\p{Cf}+)$/u;
const WHOLLY_TYPED = /^(?:[-=]{1,2}>|[→⇒—：=]|::?|--)$/;

/** The text that a separator's name stands for. Other text stands for itself. */
export function separatorOf(given: string): string {
  if (given === "" || /["\ufeff]|(?!\t)\p{Cc}/u.test(given)) {
    const english = `${quoted(given)} cannot be a separator. Try "tab", "," or ";".`;
    refuse("list.bad-separator", { separator: excerpt(given) }, english);
  }
  return NAMES.get(given.toLowerCase()) ?? given;
}

/** Whether a separator is known by this name, and has no one text that a list would contain. */
export function isPatternName(name: string): boolean {
  return name === "none" || name === TYPED || WEAK_SEPARATORS.some((weak) => weak.name === name);
}

/** Any other run of signs that most of the lines have between two pieces of text: `~`, `/////`. */
export function repeatedSigns(lines: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  const everyRun = new RegExp(SIGNS, "gu");
  for (const line of lines) {
    const opening = withoutTags(line.slice(0, 200));
    const runs = [...opening.matchAll(everyRun)].map(([, signs]) => signs!);
    const run = runs.find((signs) => !ORDINARY.test(signs) && !WHOLLY_TYPED.test(signs));
    // Leaders of one sign differ in length from line to line.
    const key = run?.replace(/^(.)\1+$/u, "$1$1");
    if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const [signs] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const isRepeated =
    signs && lines.length > 1 && shareOf(lines, (line) => line.includes(signs)) >= 0.6;
  return isRepeated ? signs : undefined;
}

/** Where a separator starts and ends in a line; `null` when the line lacks it. */
export function findSeparator(line: string, separator: Separator): [number, number] | null {
  if (typeof separator === "string") {
    const start = line.indexOf(separator);
    if (start < 0) return null;
    let end = start + separator.length;
    if (separator[0] === separator[1]) while (line[end] === separator[0]) end++;
    return [start, end];
  }
  const match = separator.exec(line);
  if (!match) return null;
  const end = match.index + match[0].length;
  return [end - (match.slice(1).find((group) => group !== undefined) ?? match[0]).length, end];
}

/** Splits a line in two at the first of these separators that it has. The clue may hold more. */
export function splitTyped(line: string, separators: readonly Separator[]): string[] {
  const searched = withoutSignsInBrackets(line);
  for (const separator of separators) {
    const place = findSeparator(searched, separator);
    if (place) return [line.slice(0, place[0]), line.slice(place[1])];
  }
  return [line];
}
