import { deflateRawSync } from "node:zlib";
import { Progress } from "../../src/index.ts";
import { fingerprint } from "../../src/text/fingerprint.ts";
import { memoryStore } from "../stores.ts";

/** Progress on saves in memory. A warning fails the test unless `warn` is given. */
export function progressOn(
  saves = new Map<string, string>(),
  warn = (message: string): void => {
    throw new Error(message);
  },
) {
  return new Progress(memoryStore(saves), { warn, now: () => 1_800_000_000_000 });
}

/** A share code with a true checksum around any contents. */
export function sealed(contents: string | Uint8Array) {
  const body = `w1-${deflateRawSync(contents).toString("base64url")}`;
  return body + fingerprint(body).slice(0, 7);
}
