import { InputError, LIMITS, UNLIMITED } from "@wordtangle/core";

/** What is wrong with text that should be a whole number in a range; `undefined` if nothing. */
export function numberProblem(text: string, least: number, most: number): string | undefined {
  const inRange = /^\s*[+-]?\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most;
  return inRange ? undefined : `must be a whole number from ${least} to ${most}, not "${text}".`;
}

/** Reads a whole number from the command line. `what` names its place in a message. */
export function wholeNumber(what: string, text: string, least: number, most: number): number {
  const problem = numberProblem(text, least, most);
  if (problem) throw new InputError(`${what} ${problem}`);
  return Number(text);
}

/** Reads an undo budget, where any negative number means unlimited. */
export function undoBudget(what: string, text: string): number {
  if (/^-0*[1-9]\d*$/.test(text)) return UNLIMITED;
  const problem = numberProblem(text, 0, LIMITS.undos);
  if (problem) throw new InputError(`${what} ${problem} Use -1 for unlimited undos.`);
  return Math.abs(Number(text));
}
