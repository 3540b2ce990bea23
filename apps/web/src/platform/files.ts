import { InputError } from "@wordtangle/core";
import { t } from "../ui/words.ts";
import { fetchText } from "./fetch-text.ts";

const LONGEST_STEM = 48;

/** A file name without its ending. Only letters and digits of the author's get into it. */
export function fileStem(title = ""): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["wordtangle"];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("");
}

/** The built single.html, for io's `singlePage` to fill. */
export async function pageTemplate(): Promise<string> {
  const text = await fetchText("single.html");
  if (text?.includes('name="wordtangle-puzzle"')) return text;
  throw new InputError(t("The single page is not on this device yet. Go online to get it."));
}
