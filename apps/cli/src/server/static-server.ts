import { createServer, type Server } from "node:http";
import { extname } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Serves files from memory. A request only ever picks one of them; it never forms a path. A room's
 * devices may know this machine by any name, so its server answers to `anyName`.
 */
export function staticServer(
  site: Readonly<Record<string, Uint8Array>>,
  { anyName = false }: { anyName?: boolean } = {},
): Server {
  const files = new Map(Object.entries(site).map(([name, body]) => [`/${name}`, body]));
  return createServer(({ method, url = "/", headers }, response) => {
    const refuse = (status: number, text: string): void => {
      response.writeHead(status, { "content-type": "text/plain", allow: "GET, HEAD" }).end(text);
    };
    // Another site can point its own name at this machine; such a request carries that name.
    if (!anyName && !/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "")) {
      return refuse(403, "This server answers only to 127.0.0.1 and localhost.");
    }
    if (method !== "GET" && method !== "HEAD") return refuse(405, "This server only serves files.");
    const name = url.split("?", 1)[0]!.replace(/^\/$/, "/index.html");
    const body = files.get(name);
    if (!body) return refuse(404, "There is no such page.");
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "text/plain; charset=utf-8",
      "content-length": body.length,
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
    });
    response.end(body);
  });
}
