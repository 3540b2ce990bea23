import { requireArgument } from "@wordtangle/core";
import { linkTo } from "./code-text.ts";

/** How an embedded puzzle looks. Each is an attribute of `<word-tangle>`. */
export interface EmbedOptions {
  /** What a screen reader calls the frame. */
  readonly label?: string;
  /** The interface's language, as a BCP 47 tag. The default is the reader's. */
  readonly lang?: string;
  readonly theme?: "light" | "dark" | "auto";
  /** The CSS colour of the tiles and buttons. */
  readonly accent?: string;
  readonly background?: string;
  /** A line of text under the title. */
  readonly byline?: string;
  /** Asks for a WordTangle to be played by lantern. A set has its own setting. */
  readonly lantern?: boolean;
}

const PUZZLE = /^(?:[ws]\d+-[\w-]+|daily\/[a-z]+(?:\/\d{4}-\d\d-\d\d)?)$/;
const ADDRESS = /<meta property="og:url" content="([^"]*)">/;
const PREVIEW_TAGS = /<meta (?:property="og:|name="twitter:)[^>]*>/g;

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The folder that a web app's address names, ending in a slash. Throws an `InputError`. */
export function siteFolder(baseUrl: string): string {
  return linkTo(baseUrl, "")
    .replace(/\?.*/, "")
    .replace(/\/(?:index\.html)?$|$/, "/");
}

/**
 * HTML that puts a puzzle in another page: the `<word-tangle>` element with its script, and a plain
 * iframe for pages that allow no scripts. `puzzle` is a share code, a set's code, `daily/KIND` or
 * `daily/KIND/DATE`, and `baseUrl` is where the web app is hosted.
 */
export function embedHtml(
  puzzle: string,
  baseUrl: string,
  { label = "WordTangle", ...look }: EmbedOptions = {},
): { element: string; iframe: string } {
  requireArgument(PUZZLE.test(puzzle), "puzzle", "a share code, a set's code or daily/KIND");
  const folder = escaped(siteFolder(baseUrl));
  const { lang, theme, accent, background, byline } = look;
  const lantern = look.lantern ? "true" : undefined;
  const given = Object.entries({ puzzle, lang, theme, accent, background, byline, lantern }).filter(
    (pair): pair is [string, string] => Boolean(pair[1]),
  );
  const attributes = given.map(([name, value]) => `${name}="${escaped(value)}"`).join(" ");
  const settings = given.map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  const frame = `${folder}embed.html#${settings.join("&amp;")}`;
  const name = escaped(label);
  return {
    element: `<script src="${folder}embed.js" async></script>\n<word-tangle ${attributes} label="${name}"></word-tangle>`,
    iframe: `<iframe src="${frame}" title="${name}" width="100%" height="640" loading="lazy" allow="clipboard-write; web-share" style="border: 0"></iframe>`,
  };
}

/**
 * The web app's `index.html` for a site whose public address is `baseUrl`, or with none. The app
 * makes its links to that address, and chat programs get a title and a picture from it.
 */
export function withPublicAddress(page: string, baseUrl: string | undefined): string {
  const bare = page.replace(PREVIEW_TAGS, "");
  if (baseUrl === undefined) return bare;
  const folder = escaped(siteFolder(baseUrl));
  const tags = [
    `<meta property="og:url" content="${folder}">`,
    '<meta property="og:title" content="WordTangle">',
    `<meta property="og:image" content="${folder}preview.png">`,
    '<meta name="twitter:card" content="summary_large_image">',
  ];
  return bare.replace("</title>", () => `</title>${tags.join("")}`);
}

/** The address that `withPublicAddress` gave a page, if any. */
export function publicAddressOf(page: string): string | undefined {
  return ADDRESS.exec(page)?.[1]?.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}
