import { type Ending, withoutEndings } from "../words/inflections.ts";
import { PARTICIPLES, PAST_TENSES, PLURALS } from "./irregular-forms.ts";
import type { ClueSense, LookUp } from "./sense.ts";

/** A way to build one word from another, and the note that tells a player so. */
interface Form {
  readonly of: ClueSense["partOfSpeech"];
  readonly note: string;
  /** Each is an ending and what it replaced: "ies>y", or "ed>e," for "e" or nothing. */
  readonly endings?: string;
  readonly irregular?: ReadonlyMap<string, string>;
  readonly makes?: ClueSense["partOfSpeech"];
}

const S_ENDINGS = "s> ies>y ses>s xes>x zes>z zzes>z ches>ch shes>sh oes>o";
const PLURAL: Form = { of: "noun", note: "plural", endings: `${S_ENDINGS} ves>f,fe` };
const PAST: Form = { of: "verb", note: "past tense", irregular: PAST_TENSES };
// A word with senses of its own is not taken apart further, or "seed" would be a tense of "see".
const SURE_FORMS: readonly Form[] = [{ ...PLURAL, irregular: PLURALS }, PAST];
const ALL_FORMS: readonly Form[] = [
  ...SURE_FORMS,
  { ...PLURAL, endings: "men>man ae>a i>us a>um,on es>is ices>ex,ix" },
  { of: "verb", note: "past tense", endings: "ied>y ed>e," },
  { of: "verb", note: "past participle", irregular: PARTICIPLES },
  { of: "verb", note: "ends in -s", endings: S_ENDINGS },
  { of: "verb", note: "ends in -ing", endings: "ying>ie ing>e," },
  { of: "adjective", note: "ends in -er", endings: "ier>y er>e," },
  { of: "adjective", note: "ends in -est", endings: "iest>y est>e," },
  { of: "adjective", note: "ends in -ly", endings: "ily>y ly>,le ically>ic", makes: "adverb" },
  { of: "adjective", note: "ends in -ness", endings: "iness>y ness>", makes: "noun" },
];

function basesOf(key: string, { endings, irregular }: Form): string[] {
  const rules = (endings?.split(" ") ?? []).map((rule): Ending => {
    const [ending, replaced] = rule.split(">") as [string, string];
    return [ending, replaced.split(",")];
  });
  const base = irregular?.get(key);
  return base ? [base] : withoutEndings(key, rules);
}

/** A word's own senses, then those of the words that it is a form of, each with a note. */
export function sensesWithForms(key: string, lookUp: LookUp): ClueSense[] {
  const own = lookUp(key);
  const inflected = (own.length > 0 ? SURE_FORMS : ALL_FORMS).flatMap((form) => {
    const senses = basesOf(key, form)
      .map((base) => lookUp(base).map((sense, rank) => ({ sense, rank })))
      .map((ranked) => ranked.filter(({ sense }) => sense.partOfSpeech === form.of))
      .find((ranked) => ranked.length > 0);
    return (senses ?? []).map(({ sense, rank }) => ({
      rank,
      sense: {
        ...sense,
        clue: `${sense.clue} (${form.note})`,
        partOfSpeech: form.makes ?? form.of,
      },
    }));
  });
  return [...own, ...inflected.sort((a, b) => a.rank - b.rank).map(({ sense }) => sense)];
}
