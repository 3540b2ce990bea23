/** Three stars need no hint and no undo; two allow a hint, and an undo a round. */
export function tangleStars(rounds: number, undos: number, hints: number): number {
  if (undos === 0 && hints === 0) return 3;
  return undos <= rounds && hints <= 1 ? 2 : 1;
}

/** Each hint weighs as one attempt. Three stars need par unaided; two allow two over. */
export function jumbleStars(target: number, attempts: number, hints: number): number {
  const over = Math.max(0, attempts - target) + hints;
  if (over === 0) return 3;
  return over <= 2 ? 2 : 1;
}
