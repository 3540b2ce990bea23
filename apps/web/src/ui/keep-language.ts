import { LANGUAGES } from "virtual:languages";
import { language } from "./language.ts";

/** Passes every part of the language in use through the service worker, which keeps it for offline use. */
export async function keepLanguage(): Promise<void> {
  try {
    const first = await LANGUAGES[language.get()]?.();
    if (!first) return;
    const others = await Promise.all(Object.values(first.parts).map((load) => load()));
    await Promise.all([first, ...others].map(({ url }) => url && fetch(url)));
  } catch {
    // It is tried again when the device is next online.
  }
}
