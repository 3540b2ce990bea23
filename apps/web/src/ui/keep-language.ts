import { LANGUAGES } from "virtual:languages";
import { language } from "./language.ts";

/** Passes every part of the language in use through the service worker, which keeps it for offline use. */
export async function keepLanguage(): Promise<void> {
  try {
    const playing = await LANGUAGES[language.get()]?.();
    const parts = [playing, await playing?.spelling?.(), await playing?.teaching?.()];
    await Promise.all(parts.map((part) => part?.url && fetch(part.url)));
  } catch {
    // It is tried again when the device is next online.
  }
}
