import { LIMITS, refuse } from "@wordtangle/core";
import { deflateSync, strToU8 } from "fflate";
import {
  readPractice,
  requireList,
  type VersionedList,
  writePractice,
} from "../progress/practice-store/documents.ts";
import {
  type CodeKind,
  codeBytes,
  findCode,
  inflate,
  linkTo,
  playable,
  sealed,
  toBase64,
  tooLarge,
} from "../share/code-text.ts";

const LIST_CODE: CodeKind = { letter: "l", route: "#/l/", newest: 1 };
/** What every code's text is likely to hold. Codes depend on it, so it must never change. */
const DICTIONARY =
  '"accents":"lenient","reverse":true,"clueLanguage":"en","language":"en","words":[["","title":"{"format":"wordtangle-practice","version":1,"id":"","revised":1';

/**
 * A code that carries a list, for others to practise. The code of a corrected list with the same `id`
 * joins the same practice. Throws an `InputError` past 1 MB.
 */
export function encodePracticeCode(list: VersionedList): string {
  requireList(list);
  const text = writePractice({
    list: { ...list, revised: list.revised ?? Date.now() },
    learner: "",
  });
  const bytes = strToU8(text);
  if (bytes.length > LIMITS.gameBytes) throw tooLarge();
  readPractice(text);
  return sealed(
    `l1-${toBase64(deflateSync(bytes, { level: 9, dictionary: strToU8(DICTIONARY) }))}`,
  );
}

/** A link that starts practising the list in the web app hosted at `baseUrl`. */
export function practiceLink(list: VersionedList, baseUrl: string): string {
  return linkTo(baseUrl, LIST_CODE.route) + encodePracticeCode(list);
}

/** Whether text is the link or code of a list to practise, whole or damaged. */
export function isPracticeCode(linkOrCode: string): boolean {
  return findCode(linkOrCode, LIST_CODE) !== undefined;
}

/** Reads and checks a list's link or bare code. Throws an `InputError`. */
export function readPracticeCode(linkOrCode: string): VersionedList {
  const code = findCode(linkOrCode, LIST_CODE);
  if (!code)
    refuse("practice.not-a-code", {}, "This is not the link or code of a list to practise.");
  const text = inflate(codeBytes(code, LIST_CODE), strToU8(DICTIONARY));
  return playable(() => readPractice(text).list);
}
