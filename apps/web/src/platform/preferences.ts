import { loadLanguage, wishes } from "../ui/language.ts";
import { sharedValue } from "../ui/shared-value.ts";

/** What the player has chosen on this device. */
export interface Preferences {
  readonly theme: "auto" | "light" | "dark" | "contrast";
  readonly motion: "auto" | "reduced";
  /** Whether arrow keys add tiles, or only move the focus, as they do in other grids. */
  readonly arrows: "play" | "explore";
  /** Whether a WordTangle begins by lantern. */
  readonly lantern?: boolean;
  /** The tag of the interface's language. Without one, the browser's languages decide. */
  readonly language?: string;
}

const KEY = "wordtangle-preferences";
const CONTRAST = "(prefers-contrast: more)";
const STILLNESS = "(prefers-reduced-motion: reduce)";
const DEFAULTS: Preferences = { theme: "auto", motion: "auto", arrows: "play" };

/** The present preferences. */
export const preferences = sharedValue(DEFAULTS);

function show(): void {
  const { theme, motion, language } = preferences.get();
  wishes.chosen = language;
  loadLanguage();
  Object.assign(document.documentElement.dataset, {
    theme: theme === "auto" && matchMedia(CONTRAST).matches ? "contrast" : theme,
    motion: matchMedia(STILLNESS).matches ? "reduced" : motion,
  });
}

function load(): void {
  try {
    preferences.set({ ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY)!) });
  } catch {
    // With storage blocked or damaged, the defaults serve.
  }
  show();
}

/** Applies the stored preferences, and follows the device's and other tabs' from now on. */
export function applyPreferences(): void {
  for (const query of [CONTRAST, STILLNESS]) matchMedia(query).addEventListener("change", show);
  addEventListener("storage", ({ key }) => key === KEY && load());
  load();
}

/** Changes some preferences and keeps them. */
export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
  show();
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.get()));
  } catch {
    // They still hold for this visit.
  }
}
