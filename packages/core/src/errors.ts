import { LIMITS } from "./limits.ts";
import { type Message, type MessageCode, type Messages, message, messageOf } from "./messages.ts";

/** A number that must lie within a range. */
export type Quantity =
  | "undos"
  | "words-per-game"
  | "width"
  | "height"
  | "letters"
  | "transformations"
  | "operation"
  | "position"
  | "random-range";

/** A short text that has a limit on its length. */
export type Caption = "title" | "hint" | "clue";

/** Input that cannot be used. The message is a sentence fit to show to the person who gave it. */
export class InputError extends Error {
  override name = "InputError";
  /** Which message this is, for a program to act on or to translate. */
  readonly code?: MessageCode;
  /** The facts in the message. */
  readonly values?: Messages[MessageCode];

  /** A bare sentence gets the code `text`. */
  constructor(why: string | Message = "", options?: ErrorOptions) {
    const { code, values, message: english } = messageOf(why);
    super(english, options);
    this.code = code;
    this.values = values;
  }
}

/** Throws an `InputError` with this code, these values and this English. */
export function refuse<Code extends MessageCode>(
  code: Code,
  values: Messages[Code],
  english: string,
): never {
  throw new InputError(messageOf({ code, values, message: english }));
}

const QUANTITIES: Readonly<Record<Quantity, string>> = {
  undos: "The undo budget",
  "words-per-game": "The number of words in a game",
  width: "The grid's width",
  height: "The grid's height",
  letters: "The maximum number of letters",
  transformations: "The number of transformations",
  operation: "An operation's code",
  position: "A position",
  "random-range": "The range of a random number",
};

/** Throws unless `value` is a whole number from `least` to `most`. */
export function requireInteger(
  quantity: Quantity,
  value: number,
  least: number,
  most: number,
): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  refuse(
    "input.out-of-range",
    { quantity, value, least, most },
    `${QUANTITIES[quantity]} must be a whole number from ${least} to ${most}, not ${value}.`,
  );
}

/** For callers that the types do not check: throws, saying what to pass, unless `isRight`. */
export function requireArgument(isRight: unknown, name: string, expected: string): void {
  if (isRight) return;
  refuse("input.wrong-argument", { name, expected }, `For ${name}, pass ${expected}.`);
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
  const characters = [...text].length;
  const limit = LIMITS.hintCharacters;
  if (characters <= limit) return null;
  return message(
    "input.too-long",
    { caption, characters, limit },
    `The ${caption} has ${characters} characters; the limit is ${limit}.`,
  );
}
