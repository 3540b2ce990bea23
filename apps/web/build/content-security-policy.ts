import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { BROWSER_CHECK } from "./browsers.ts";

/** The source expression that lets this inline script or style run. */
export const hashOf = (text: string): string =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * Puts the policy in the built page, so that it holds on any host, with the inline scripts that it
 * allows. The dev server injects styles, and so has neither.
 */
export function contentSecurityPolicy(...ownScripts: string[]): Plugin {
  const scripts = [BROWSER_CHECK, ...ownScripts];
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${scripts.map(hashOf).join(" ")}`,
    ...["style", "img", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const elements = scripts.map((script) => `<script>${script}</script>`).join("");
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: (html) =>
      html
        .replace(
          '<meta charset="utf-8">',
          `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`,
        )
        .replace("</body>", () => `${elements}</body>`),
  };
}
