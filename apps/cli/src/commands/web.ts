import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { isatty } from "node:tty";
import { InputError } from "@wordtangle/core";
import { wholeNumber } from "../input/numbers.ts";
import type { Modes } from "../output/modes.ts";
import { qrLines } from "../output/qr.ts";
import { report, warn } from "../output/streams.ts";
import { roomUrls } from "../server/room.ts";
import { readSite } from "../server/site.ts";
import { staticServer } from "../server/static-server.ts";

interface Options extends Modes {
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
  const server = staticServer(readSite(), { anyName: isRoom });
  await listen(server, host, options.port);
  const bound = server.address() as AddressInfo;
  const [url = "", ...others] = roomUrls(host, bound);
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
