import { refuse, requireArgument } from "../errors.ts";
import { SET_LIMITS } from "./game-set.ts";

const UNSEEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff]/gu;

/** A name as it is kept: one trimmed line. Throws an `InputError` if it is empty or too long. */
export function pupilName(typed: string): string {
  requireArgument(typeof typed === "string", "name", "a string");
  const limit = SET_LIMITS.nameCharacters;
  const spaced = typed.replace(/\s/g, " ").replace(UNSEEN, "").replace(/ +/g, " ").trim();
  // Normalising is slow on a long run of marks, and could not bring such text within the limit.
  const name = spaced.length > 4 * limit ? spaced : spaced.normalize("NFC");
  if (!name) refuse("set.no-name", {}, "Type your name first.");
  if (name.length > limit) {
    refuse("set.long-name", { limit }, `A name can have at most ${limit} characters.`);
  }
  return name;
}

/** Text that is equal for two ways of typing one name. Case and spacing do not matter; accents do. */
export function pupilKey(name: string): string {
  return pupilName(name).toUpperCase().replaceAll("İ", "I");
}
