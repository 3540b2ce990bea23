import { InputError } from "@wordtangle/core";
import { expect, it } from "vitest";
import { embedHtml, publicAddressOf, siteFolder, withPublicAddress } from "./embed.ts";

it.each(["", "/", "/index.html", "/?from=mail", "/#/stats"])(
  "finds the folder before %j",
  (end) => {
    expect(siteFolder(`https://example.org/games${end}`)).toBe("https://example.org/games/");
  },
);

it("keeps an author's text as text in both kinds of HTML", () => {
  const text = '"><script>&';
  const { element, iframe } = embedHtml("daily/thread", "https://example.org", {
    label: text,
    byline: text,
    accent: "#036",
    lang: "",
  });
  const safe = "&#34;&#62;&#60;script&#62;&#38;";
  expect(element).toBe(
    `<script src="https://example.org/embed.js" async></script>\n<word-tangle puzzle="daily/thread" accent="#036" byline="${safe}" label="${safe}"></word-tangle>`,
  );
  expect(iframe).toContain(
    `src="https://example.org/embed.html#puzzle=daily%2Fthread&amp;accent=%23036&amp;byline=%22%3E%3Cscript%3E%26" title="${safe}"`,
  );
});

it("refuses what is no puzzle or no address", () => {
  expect(() => embedHtml("week1.txt", "https://example.org")).toThrow(InputError);
  expect(() => embedHtml("w1-abc", "example.org")).toThrow("must start with https://");
});

it("gives a page one public address, and takes it away again", () => {
  const page = "<head><title>WordTangle</title></head>";
  const moved = withPublicAddress(
    withPublicAddress(page, "https://old.example"),
    'https://example.org/$&"',
  );
  expect(publicAddressOf(moved)).toBe('https://example.org/$&"/');
  expect(moved).toContain(
    '<meta property="og:image" content="https://example.org/$&#38;&#34;/preview.png">',
  );
  expect(moved).not.toContain("old.example");
  expect(withPublicAddress(moved, undefined)).toBe(page);
  expect(publicAddressOf(page)).toBeUndefined();
});
