import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { DIST, TYPES } from "../test/built.ts";

/** Serves the built app on loopback, with its page edited, and gives its address. */
export async function serveApp(edit: (html: string) => string): Promise<string> {
  const server = createServer(async (request, response) => {
    const file = new URL(request.url!, "http://localhost").pathname.slice(1) || "index.html";
    const body = await readFile(join(DIST, file)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    response.end(body && file === "index.html" ? edit(String(body)) : body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
