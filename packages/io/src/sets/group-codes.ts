import type { SetRun } from "@wordtangle/core";
import { linkTo } from "../share/code-text.ts";
import { encodeResultCode } from "./result-code.ts";

/** A laptop's camera reads this much from a tablet's screen. Print can be far denser. */
const CHARACTERS_A_PAGE = 700;

/** Many pupils' results in as few texts as will each scan: links if there is a `baseUrl`. */
export function groupCodes(runs: readonly SetRun[], baseUrl?: string): string[] {
  const opening = baseUrl ? linkTo(baseUrl, "#/r/") : "";
  const pages: string[] = [];
  for (const code of runs.map(encodeResultCode)) {
    const longer = `${pages.at(-1)}/${code}`;
    if (pages.length > 0 && longer.length <= CHARACTERS_A_PAGE) pages[pages.length - 1] = longer;
    else pages.push(opening + code);
  }
  return pages;
}
