import { withPublicAddress } from "@wordtangle/io";
import type { Plugin } from "vite";

/** Gives the page the address in WORDTANGLE_URL, for its links and for previews in chat programs. */
export function publicAddress(): Plugin {
  return {
    name: "public-address",
    transformIndexHtml: (html) => withPublicAddress(html, process.env.WORDTANGLE_URL || undefined),
  };
}
