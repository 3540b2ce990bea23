/** The code of a key that an input method has taken. Safari gives no other sign of the last one. */
const TAKEN = 229;

/** Whether a key is meant for an input method, and so not for the game. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === TAKEN;
}
