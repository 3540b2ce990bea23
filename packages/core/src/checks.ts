// Checks that only readers and generators need. They are not in errors.ts, which every board loads.

import { type Caption, InputError, refuse } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { type Message, message } from "./messages.ts";

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{1,8}){0,4}$/i;

/** Throws the fault that a check found, if it found one. */
export function throwIf(fault: Message | null | undefined): void {
  if (fault) throw new InputError(fault);
}

/** Throws unless `value` is one of `choices`. */
export function requireChoice(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  refuse(
    "input.not-one-of",
    { name, value: String(value), choices },
    `For ${name}, pass one of ${choices.join(", ")}, not ${JSON.stringify(value)}.`,
  );
}

/** Why a title, hint or clue is too long; `null` when it is within the limit. */
export function checkCaption(caption: Caption, text: string): Message<"input.too-long"> | null {
  const limit = LIMITS.hintCharacters;
  if (text.length <= limit) return null;
  const characters = [...text].length;
  if (characters <= limit) return null;
  return message(
    "input.too-long",
    { caption, characters, limit },
    `The ${caption} has ${characters} characters; the limit is ${limit}.`,
  );
}

/** Why text is not a language tag; `null` when it is one, or when none is given. */
export function checkLanguage(language: string | undefined): Message | null {
  if (language === undefined || LANGUAGE_TAG.test(language)) return null;
  return message(
    "input.bad-language",
    { language },
    `${JSON.stringify(language.slice(0, 40))} is not a language tag such as en, tr or nl-BE.`,
  );
}
