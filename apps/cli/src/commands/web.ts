import { createHash } from "node:crypto";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { isatty } from "node:tty";
import { InputError } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import { wholeNumber } from "../input/numbers.ts";
import type { Modes } from "../output/modes.ts";
import { qrLines } from "../output/qr.ts";
import { report, warn } from "../output/streams.ts";
import { readFileArguments } from "../play/file-arguments.ts";
import { roomUrls } from "../server/room.ts";
import { publicAddress, siteAt } from "../server/site.ts";
import { staticServer } from "../server/static-server.ts";

interface Options extends Modes {
  readonly games?: readonly string[];
  readonly baseUrl?: string;
  readonly port?: string;
  readonly host?: string;
  readonly open?: boolean;
}

/** A browser keeps progress by address, so the port stays the same from one run to the next. */
const USUAL_PORT = 4517;
const LOOPBACK = "127.0.0.1";

export async function web(options: Options): Promise<void> {
  const isRoom = options.host !== undefined;
  const host = options.host?.replace(/^\[(.*)\]$/, "$1") ?? LOOPBACK;
  // Node would take an empty host to mean every network.
  if (!/^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f:.]*)$/i.test(host)) throw notAnAddress(host);
  const { route, files } = servedGames(options.games ?? []);
  // A room may have no way out, so its links stay in it unless the flag says otherwise.
  const address =
    isRoom && options.baseUrl === undefined ? undefined : publicAddress(options.baseUrl);
  const server = staticServer({ ...siteAt(address), ...files }, { anyName: isRoom });
  await listen(server, host, options.port);
  const bound = server.address() as AddressInfo;
  const [url = "", ...others] = roomUrls(host, bound).map((home) => home + route);
  const picture = isRoom && !options.plain ? qrLines(url) : [];
  report(options, { url, port: bound.port, ...(isRoom && { others }) }, [url, ...picture]);
  if (others.length > 0) warn(`If that does not open, try ${others.join(" or ")}`);
  warn(
    isRoom
      ? "Open that address on any device that can reach it. Make sets there, or give it to share --base-url, so that their links lead here. Ctrl-C stops the server."
      : "Open that address in a browser to play. Ctrl-C stops the server.",
  );
  if (options.open === false || !isatty(1)) return;
  const { default: open } = await import("open");
  await open(url).catch(() => warn("No browser could be opened; open the address yourself."));
}

/** Games go in a file of share codes, since they could outgrow an address or its QR code. */
function servedGames(words: readonly string[]): {
  route: string;
  files: Record<string, Uint8Array>;
} {
  if (words.length === 0) return { route: "", files: {} };
  const codes = readFileArguments(words).puzzles.map(encodeShareCode).join("\n");
  const name = createHash("sha256").update(codes).digest("hex").slice(0, 8);
  return { route: `#/served/${name}`, files: { [`served/${name}.txt`]: Buffer.from(codes) } };
}

async function listen(server: Server, host: string, port: string | undefined): Promise<void> {
  const wanted = wholeNumber("--port", port ?? String(USUAL_PORT), 0, 65_535);
  try {
    await once(server.listen(wanted, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES" && host !== LOOPBACK) throw notAnAddress(host);
    const cause = `Port ${wanted} ${code === "EADDRINUSE" ? "is in use" : "cannot be opened"}`;
    if (port !== undefined) throw new InputError(`${cause}. Choose another with --port.`);
    warn(`${cause}. On another port, the browser keeps its progress apart.`);
    await once(server.listen(0, host), "listening");
  }
}

function notAnAddress(host: string): InputError {
  return new InputError(
    `"${host}" is not an address of this machine. Give --host one, or 0.0.0.0 for them all.`,
  );
}
