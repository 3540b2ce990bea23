import { KINDS, type Kind } from "@wordtangle/core";
import * as flag from "./flags.ts";

type Text = ReturnType<typeof flag.text>;

/** What `share` takes to give HTML for another site's page. */
export const embedFlags: Record<"embed" | "iframe", ReturnType<typeof flag.toggle>> &
  Record<"date" | "lang" | "accent" | "background" | "byline", Text> & {
    daily: ReturnType<typeof flag.choice<Kind>> & { conflicts: string[] };
    theme: ReturnType<typeof flag.choice<"light" | "dark" | "auto">>;
  } = {
  embed: flag.toggle("Print HTML to paste into a web page; needs --base-url"),
  iframe: flag.toggle("Embed with a plain iframe, for sites that remove scripts"),
  daily: {
    ...flag.choice(KINDS, "Embed this game's daily, and no file"),
    conflicts: ["word", "set", "html", "qr", "scorm", "undos"],
  },
  date: flag.text("The embedded daily's day, as YYYY-MM-DD; else always today's"),
  lang: flag.text("The language of an embed's buttons, such as es"),
  theme: flag.choice(["light", "dark", "auto"], "An embed's colours (light)"),
  accent: flag.text("The CSS colour of an embed's tiles and buttons"),
  background: flag.text("The CSS colour behind an embed"),
  byline: flag.text("A line under an embed's title"),
};

/** What `site` and `web` take. */
export const addressFlag: Record<"base-url", Text> = {
  "base-url": flag.text("The site's public address, for its links; else WORDTANGLE_URL"),
};
