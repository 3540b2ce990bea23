// What a language file needs to word the packages' messages.
import { interfaceLanguage, number, type Plural } from "./words.ts";

export { say } from "./say.ts";
export { number };

/** The form that suits a count, with the count in place of `#`: `{ one: "# word", other: "# words" }`. */
export function plural(count: number, forms: Plural): string {
  const form = forms[new Intl.PluralRules(interfaceLanguage()).select(count)] ?? forms.other;
  return form.replace("#", number(count));
}

/** "A, B and C". */
export function and(items: readonly string[]): string {
  return new Intl.ListFormat(interfaceLanguage()).format(items);
}

/** "A, B or C". */
export function or(items: readonly string[]): string {
  return new Intl.ListFormat(interfaceLanguage(), { type: "disjunction" }).format(items);
}
