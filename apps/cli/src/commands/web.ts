import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { isatty } from "node:tty";
import { InputError } from "@wordtangle/core";
import { wholeNumber } from "../input/numbers.ts";
import type { Modes } from "../output/modes.ts";
import { report, warn } from "../output/streams.ts";
import { readSite } from "../server/site.ts";
import { staticServer } from "../server/static-server.ts";

/** A browser keeps progress by address, so the port stays the same from one run to the next. */
const USUAL_PORT = 4517;
const LOOPBACK = "127.0.0.1";

export async function web(
  options: Modes & { readonly port?: string; readonly open?: boolean },
): Promise<void> {
  const wanted = wholeNumber("--port", options.port ?? String(USUAL_PORT), 0, 65_535);
  const server = staticServer(readSite());
  const listen = (port: number): Promise<unknown> =>
    once(server.listen(port, LOOPBACK), "listening");
  try {
    await listen(wanted);
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const cause = `Port ${wanted} ${inUse ? "is in use" : "cannot be opened"}`;
    if (options.port !== undefined) throw new InputError(`${cause}. Choose another with --port.`);
    warn(`${cause}. On another port, the browser keeps its progress apart.`);
    await listen(0);
  }
  const { port } = server.address() as AddressInfo;
  const url = `http://${LOOPBACK}:${port}/`;
  report(options, { url, port }, [url]);
  warn("Open that address in a browser to play. Ctrl-C stops the server.");
  if (options.open === false || !isatty(1)) return;
  const { default: open } = await import("open");
  await open(url).catch(() => warn("No browser could be opened; open the address yourself."));
}
