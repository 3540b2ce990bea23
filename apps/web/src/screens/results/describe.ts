import { setWords } from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import { type Assignment, countPupils } from "@wordtangle/io/internal/results";
import { interfaceLanguage, t, tn } from "../../ui/words.ts";
import { titleOfSet } from "../set/wording.ts";

/** What tells one assignment from another in a list of them. */
export function describeAssignment({ sets: [set], handedOut }: Assignment): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return [
    set && titleOfSet(set),
    set?.games.every(isTest) && t("Spelling test"),
    set && tn("1 word", "{count} words", { count: setWords(set).length }),
    tn("1 pupil", "{count} pupils", { count: countPupils(...handedOut) }),
    new Date(handedOut[0]!.at).toLocaleString(interfaceLanguage(), style),
  ]
    .filter(Boolean)
    .join(" · ");
}
