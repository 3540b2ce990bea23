import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/** The browser named by WORDTANGLE_CHROMIUM, or else the first on PATH. */
export const CHROMIUM: string | undefined =
  process.env.WORDTANGLE_CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** What to say when there is none. */
export const NO_BROWSER =
  "No Chromium was found. Install it (`apt install chromium`, or Google Chrome) and put it on PATH, or set WORDTANGLE_CHROMIUM to its path.";
