import { newSpell } from "@wordtangle/core";

const wordsIn = (pairs: string) =>
  pairs.split("\n").map((pair) => ({ text: pair.split("=")[0]!, clue: pair.split("=")[1] }));

/** Tests in three scripts, with every option among them. */
export const SPELLS = [
  newSpell(wordsIn("l'école (f)=school\nle copain / la copine=friend\nl'ami=friend\nCO2"), {
    title: "Semaine 3",
    prompt: "both",
    language: "fr",
  }),
  newSpell(wordsIn("mountain=山\nriver=川"), { accents: "lenient", clueLanguage: "ja" }),
  newSpell(wordsIn("كِتَاب\nمدرسة\nكِتَاب=book"), { prompt: "voice", language: "ar" }),
];
