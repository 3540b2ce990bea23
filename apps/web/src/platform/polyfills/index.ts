/**
 * Fills the gaps of an older browser, in a page or a worker; a current one fetches nothing.
 * Modules are evaluated before this has run, so their top level must do without these built-ins.
 */
export async function polyfillLanguage(): Promise<void> {
  // In every engine, one of these two was the last to arrive.
  if (!("toSorted" in Array.prototype && "Segmenter" in Intl)) await import("./language.ts");
}
