import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import {
  environmentIn,
  PATIENCE,
  requirePrograms,
  start,
  startDisplay,
  until,
} from "../programs.ts";
import { type Browser, PHONE } from "./browser.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK on a virtual display, over classic WebDriver. */
export async function webkit(home: string): Promise<Browser> {
  requirePrograms({ WebKitWebDriver: "webkit2gtk-driver", Xvfb: "xvfb" });
  const env = { ...environmentIn(home), NO_AT_BRIDGE: "1" };
  const DISPLAY = await startDisplay(env);
  // Without this, the browser's toolbar keeps its window wider than a phone.
  const settings = join(home, ".config/gtk-3.0");
  await mkdir(settings, { recursive: true });
  await writeFile(join(settings, "gtk.css"), "* { min-width: 0; padding: 0; margin: 0; }");
  const port = await freePort();
  start({ ...env, DISPLAY }, "WebKitWebDriver", `--port=${port}`);

  async function send(path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await until("WebKitWebDriver", () => send("status"));
  const { sessionId, capabilities } = await send("session", { capabilities: {} });
  const session = `session/${sessionId}`;
  const evaluate = (expression: string) =>
    send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  const toolbar = await evaluate("outerHeight - innerHeight");
  await send(`${session}/window/rect`, { ...PHONE, height: PHONE.height + toolbar });
  return {
    version: capabilities.browserVersion,
    open: (url) => send(`${session}/url`, { url }),
    evaluate,
    perform: (source) => send(`${session}/actions`, { actions: [source] }),
    screenshot: () => send(`${session}/screenshot`),
  };
}
