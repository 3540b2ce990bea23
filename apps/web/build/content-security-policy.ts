import type { Plugin } from "vite";

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "connect", "worker", "manifest"].map(
    (kind) => `${kind}-src 'self'`,
  ),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Puts the policy in the built page, so that it holds on any host. The dev server injects styles. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace(
        '<meta charset="utf-8">',
        `$&<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
      ),
  };
}
