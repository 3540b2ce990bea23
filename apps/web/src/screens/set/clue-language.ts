import { detectLanguage } from "@wordtangle/io";

/** Short words that clues are full of. One that two of these languages share counts for both. */
const COMMON_WORDS: Readonly<Record<string, string>> = {
  en: "a an the of to in it is and or that with for you on",
  es: "a el la los las un una de del que en y con para por se es no",
  fr: "a le la les un une de du des que qui en et dans pour avec se est on il",
  de: "der die das ein eine und ist mit von zu in an man nicht im auf es",
  it: "a il lo la le gli un una di del della che in e con per si è",
  pt: "a o os as um uma de do da que em no na e com para por se é",
  nl: "de het een en van is in met je dat die op voor",
};
const SCRIPTS: Readonly<Record<string, RegExp>> = {
  Latn: /\p{Script=Latin}/gu,
  Cyrl: /\p{Script=Cyrillic}/gu,
  Arab: /\p{Script=Arabic}/gu,
  Deva: /\p{Script=Devanagari}/gu,
  Hans: /\p{Script=Han}/gu,
};
/** How many more of its words a language needs than any other. */
const LEAD = 2;

/** The language of some clues, where their letters or their commonest words show it. */
export function clueLanguage(clues: readonly string[]): string | undefined {
  const words = clues.flatMap((clue) => clue.toLowerCase().match(/\p{L}+/gu) ?? []);
  const [best, next] = Object.entries(COMMON_WORDS)
    .map(([tag, listed]) => {
      const common = new Set(listed.split(" "));
      return { tag, hits: words.filter((word) => common.has(word)).length };
    })
    .sort((a, b) => b.hits - a.hits);
  // Words come first: English clues may quote an answer's foreign letters.
  return best!.hits >= next!.hits + LEAD ? best!.tag : detectLanguage(clues);
}

/** The script of most of some text, by the code that `Intl` gives it. */
function scriptOf(text: string): string | undefined {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  return Object.keys(SCRIPTS).find(
    (code) => 2 * (text.match(SCRIPTS[code]!)?.length ?? 0) > letters,
  );
}

/**
 * For text that shows no language of its own: the first candidate that is written in its script, or
 * else that script's commonest language. `und`, which no voice speaks, stands for unknown.
 */
export function likelyLanguage(
  texts: readonly string[],
  candidates: readonly (string | undefined)[],
): string {
  const script = scriptOf(texts.join(" "));
  if (!script) return "und";
  const fits = (tag = "und"): boolean =>
    tag !== "und" && new Intl.Locale(tag.split("-")[0]!).maximize().script === script;
  return candidates.find(fits) ?? new Intl.Locale(`und-${script}`).maximize().language;
}
