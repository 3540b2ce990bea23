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
