import { refuse, SET_LIMITS } from "@wordtangle/core";

/** Who is in a class. */
export interface Register {
  /** In the teacher's order, each once. */
  readonly pupils: readonly string[];
  /** Other names that pupils go by. A `pupil` of `null` says that the name is nobody's here. */
  readonly aliases?: readonly { readonly name: string; readonly pupil: string | null }[];
}

/** The marks that people leave out. Those of other scripts, such as Hindi's vowels, are letters. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u0655]/g;
const PLAIN: Readonly<Record<string, string>> = { Ł: "L", Ø: "O", Đ: "D", Æ: "AE", Œ: "OE" };
/** Enough of a family name to tell Sam Bl from Sam Br. */
const INITIALS = [1, 2, 3];
/** Nobody is called عبد or أبو alone, so each stays with the word after it. */
const WORD = /(?:(?:عبد|أبو|ابو|Abd) +)?[^ ]+/g;

/** Equal for names that differ only in case and spacing. */
export function exactKey(name: string): string {
  return name.toUpperCase().replaceAll("İ", "I").replace(/\s+/g, "");
}

function plainWords(name: string): string[] {
  return name
    .normalize("NFKD")
    .replace(ACCENTS, "")
    .toUpperCase()
    .replace(/[ŁØĐÆŒ]/g, (letter) => PLAIN[letter]!)
    .replace(/['’ʼ`‐-]/g, "")
    .split(/[\s,.]+/)
    .filter(Boolean);
}

/** Equal for names that differ only in case, accents, spacing or punctuation. */
export function nameKey(name: string): string {
  return plainWords(name).join("") || name;
}

/** A name's words with the given names first, and where the family name may begin among them. */
function partsOf(name: string): { words: string[]; familyAt: number[] } {
  const [family = "", given = ""] = name.split(/,(.*)/);
  const [first, last] = [given, family].map((part) => part.match(WORD) ?? []);
  const words = [...first!, ...last!];
  return { words, familyAt: first!.length > 0 ? [first!.length] : [...words.keys()].slice(1) };
}

/** What a pupil may be called for short, the shortest first. */
function shortForms(name: string): string[] {
  const { words, familyAt } = partsOf(name);
  const [first = name] = words;
  const families = familyAt.map((at) => words[at]!).reverse();
  const initial = (length: number, family = ""): string => [...family].slice(0, length).join("");
  return [
    first,
    ...familyAt.map((at) => words.slice(0, at).join(" ")),
    ...INITIALS.flatMap((length) => families.map((each) => `${first} ${initial(length, each)}`)),
    ...families.map((family) => `${first} ${family}`),
    words.join(" "),
  ];
}

function inEachOrder(name: string): string[] {
  const words = plainWords(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

/** Short forms keep their spaces, or Ann A would be taken for Anna. */
const shortKey = (name: string): string => plainWords(name).join(" ");

/**
 * Gives the pupils whom a typed name may mean: one if it is certain, and `null` if it is known to be
 * nobody's. A closer match hides looser ones, so José and Jose can share a class.
 */
type NameMatcher = (typed: string) => readonly string[] | null;

/** Matches names against a register. */
export function nameMatcher({ pupils, aliases = [] }: Register): NameMatcher {
  const indexed = (keysOf: (pupil: string) => string[]): Map<string, string[]> => {
    const index = new Map<string, string[]>();
    for (const pupil of pupils) {
      for (const key of new Set(keysOf(pupil))) {
        index.set(key, [...(index.get(key) ?? []), pupil]);
      }
    }
    return index;
  };
  const exact = indexed((pupil) => [exactKey(pupil)]);
  const plain = indexed((pupil) => [nameKey(pupil)]);
  const turned = indexed(inEachOrder);
  const short = indexed((pupil) => shortForms(pupil).map(shortKey));
  const settled = new Map(
    aliases
      .filter(({ pupil }) => pupil === null || exact.has(exactKey(pupil)))
      .map(({ name, pupil }) => [
        nameKey(name),
        pupil === null ? null : exact.get(exactKey(pupil))!,
      ]),
  );
  const match: NameMatcher = (typed) => {
    const key = nameKey(typed);
    const whole = exact.get(exactKey(typed)) ?? plain.get(key) ?? turned.get(key);
    const alias = settled.get(key);
    return whole ?? alias ?? short.get(shortKey(typed)) ?? (alias === null ? null : []);
  };
  const seen = new Map<string, ReturnType<NameMatcher>>();
  return (typed) => {
    if (!seen.has(typed)) seen.set(typed, match(typed));
    return seen.get(typed) as ReturnType<NameMatcher>;
  };
}

/**
 * The names for a class to tap, in alphabetical order: first names, with as much more as it takes
 * to mean one pupil, here or in the `others` classes. Throws an `InputError` past a set's limit.
 */
export function namesToTap(register: Register, others: readonly Register[] = []): string[] {
  const limit = SET_LIMITS.names;
  if (register.pupils.length > limit) {
    refuse("register.too-many-to-tap", { limit }, `A link can carry at most ${limit} names.`);
  }
  const [own, rivals] = [nameMatcher(register), others.map(nameMatcher)];
  const names = register.pupils.map((pupil) => {
    const forms = [...shortForms(pupil), pupil].filter(
      (form) => form.length <= SET_LIMITS.nameCharacters && own(form)?.join("\n") === pupil,
    );
    return (
      forms.find((form) => rivals.every((rival) => !rival(form)?.length)) ??
      forms[0] ??
      pupil.slice(0, SET_LIMITS.nameCharacters).trim()
    );
  });
  return [...new Set(names)].sort(new Intl.Collator("en").compare);
}
