import { createHash } from "node:crypto";
import type { EventEmitter } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { publicAddressOf, siteFolder, withPublicAddress } from "@wordtangle/io";
import { strFromU8, strToU8, unzipSync } from "fflate";

// This module is bundled into dist/chunks.
const placeOf = (name: string): URL => new URL(`../${name}`, import.meta.url);

function shipped(name: string): Buffer {
  // In a checkout, `npm start` builds the web app only when it hears this.
  (process as EventEmitter).emit("wordtangle:needs-web-app");
  return readFileSync(placeOf(name));
}

/** The built web app's files by name, or just one of them. */
function readSite(only?: string): Record<string, Uint8Array> {
  return unzipSync(shipped("web.zip"), {
    filter: ({ name }) => only === undefined || name === only,
  });
}

/** The page that a puzzle's or a set's code is put in. */
export function readSinglePage(): string {
  return shipped("single.html").toString();
}

/** Where the web app is hosted: as a flag says, or WORDTANGLE_URL, or as this copy was built. */
export function publicAddress(flag: string | undefined): string | undefined {
  const given = flag ?? (process.env.WORDTANGLE_URL || undefined);
  if (given !== undefined) return siteFolder(given);
  if (!existsSync(placeOf("web.zip"))) return undefined;
  return publicAddressOf(strFromU8(readSite("index.html")["index.html"]!));
}

/** The web app's files by name, for a site with this public address or with none. */
export function siteAt(address: string | undefined): Record<string, Uint8Array> {
  const files = readSite();
  const built = files["index.html"]!;
  const page = strToU8(withPublicAddress(strFromU8(built), address));
  // The service worker knows the page by this digest, and fetches it again only when that changes.
  const revision = (bytes: Uint8Array): string => createHash("md5").update(bytes).digest("hex");
  const worker = strFromU8(files["sw.js"]!).replace(revision(built), revision(page));
  return { ...files, "index.html": page, "sw.js": strToU8(worker) };
}
