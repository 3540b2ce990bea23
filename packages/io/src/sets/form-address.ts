/** The most characters in a form's link, which travels inside a set's. */
export const LONGEST_FORM = 1_000;

/** Text as an https address. One with a user's name is none, since that can pass for its host. */
export function secureAddress(text: string): URL | null {
  try {
    const url = new URL(text);
    return url.protocol === "https:" && !url.username && !url.password ? url : null;
  } catch {
    return null;
  }
}

/** Whether text is a form's link as a set keeps it. */
export function isForm(text: string): boolean {
  const url = text.length <= LONGEST_FORM ? secureAddress(text) : null;
  return url?.href === text && /=CODE(&|$)/.test(url.search);
}
