import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { BROWSER_CHECK } from "./browsers.ts";

/** The source expression that lets this inline script or style run. */
export const hashOf = (text: string): string =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const POLICY = [
  "default-src 'none'",
  `script-src 'self' ${hashOf(BROWSER_CHECK)}`,
  ...["style", "img", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/**
 * Puts the policy in the built page, so that it holds on any host, with the one inline script that
 * it allows. The dev server injects styles, and so has neither.
 */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: (html) =>
      html
        .replace(
          '<meta charset="utf-8">',
          `$&<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
        )
        .replace("</body>", () => `<script>${BROWSER_CHECK}</script></body>`),
  };
}
