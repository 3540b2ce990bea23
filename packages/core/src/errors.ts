/** Input that cannot be used. The message is a sentence fit to show to the person who gave it. */
export class InputError extends Error {
  override name = "InputError";
}

/** Throws unless `value` is a whole number from `least` to `most`. */
export function requireInteger(what: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new InputError(`${what} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
}
