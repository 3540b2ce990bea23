// Every sentence of the interface goes through `t`, `tn` or `rich`, as a literal. The English stays
// where it is said, and is the key of each translation. Where one English phrase has two meanings,
// a note after a bar tells them apart, and is never shown: "Open|a file".
import type { ComponentChildren } from "preact";

/**
 * One language's wording of the interface, with each `{value}` still to be filled in. A phrase with
 * several forms, such as a plural, is a function that chooses one.
 */
export type Phrases = Readonly<Record<string, string | ((values: object) => string)>>;

/** The names in braces: `round` and `rounds` in "Word {round} of {rounds}". */
type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

type Values<Text, Value = string | number> = Readonly<Record<NamesIn<Text>, Value>>;

let language = "en-GB";
let phrases: Phrases = {};

/** A board says a dozen sentences on each tap, and they are the same ones each time. */
const digests: Record<string, number> = Object.create(null);

/** The short key that stands for an English sentence in a built language. */
export function digest(english: string): number {
  digests[english] ??= [...english].reduce(
    (sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 99999989,
    0,
  );
  return digests[english];
}

/** Words the interface from now on by these phrases, each under its `digest`. What they lack stays in English. */
export function phraseWith(tag: string, wording: Phrases): void {
  [language, phrases] = [tag, wording];
}

/** The BCP 47 tag of the interface's language, for `Intl`. */
export const interfaceLanguage = (): string => language;

/** A sentence in the interface's language. Call it while drawing, since the language can change. */
export function t<Text extends string>(
  english: Text,
  ...[values]: [NamesIn<Text>] extends [never] ? [] : [Values<Text>]
): string {
  return filled(english, phrases[digest(english)], values).join("");
}

/** `t` for a sentence that depends on its `count`: `tn("1 word", "{count} words", { count })`. */
export function tn<Text extends string>(
  one: string,
  other: Text,
  values: Values<Text> & { readonly count: number },
): string {
  return filled(values.count === 1 ? one : other, phrases[digest(other)], values).join("");
}

/** `t` for a sentence with elements in it: `rich("New here? {link}", { link: <a>…</a> })`. */
export function rich<Text extends string>(
  english: Text,
  values: Values<Text, ComponentChildren>,
): ComponentChildren {
  return filled(english, phrases[digest(english)], values);
}

function filled(
  english: string,
  phrase: Phrases[string] | undefined,
  values: Readonly<Record<string, ComponentChildren>> = {},
): ComponentChildren[] {
  const text = typeof phrase === "function" ? phrase(values) : (phrase ?? english.split("|")[0]!);
  return text.split(/\{(\w+)\}/).map((part, at) => {
    const value = at % 2 ? values[part] : part;
    return typeof value === "number" ? number(value) : value;
  });
}

/** A number as the interface's language writes it, in the digits that tiles are numbered in. */
export function number(value: number): string {
  // Smaller whole numbers read the same everywhere, and a tap should not wait for a formatter.
  const isPlain = value < 1000 && Number.isInteger(value);
  return isPlain ? `${value}` : value.toLocaleString(`${language}-u-nu-latn`);
}
