import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { environmentIn, PATIENCE, requirePrograms, start, until } from "../programs.ts";
import { type Browser, PHONE } from "./browser.ts";

// With no names and no proxy, Firefox reaches only the loopback server.
const PREFERENCES = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);`;

/** Headless Firefox, over WebDriver BiDi. */
export async function firefox(home: string): Promise<Browser> {
  requirePrograms({ "firefox-esr": "firefox-esr" });
  // The crash reporter and the speech server would both outlive the browser.
  const env = { ...environmentIn(home), MOZ_CRASHREPORTER_DISABLE: "1", SPEECHD_CMD: "/bin/false" };
  await writeFile(join(home, "user.js"), PREFERENCES);
  start(env, "firefox-esr", "--headless", "--profile", home, "--remote-debugging-port=0");
  const { ws_port: port } = await until("Firefox", async () =>
    JSON.parse(await readFile(join(home, "WebDriverBiDiServer.json"), "utf8")),
  );
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  await once(socket, "open");

  let id = 0;
  // One command is out at a time and no event is subscribed to, so the next message answers it.
  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: id++, method, params }));
    const [{ data }] = await once(socket, "message", { signal: AbortSignal.timeout(PATIENCE) });
    const { error, message, result } = JSON.parse(data);
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }

  const { capabilities } = await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: PHONE });
  return {
    version: capabilities.browserVersion,
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const params = { expression, target: { context }, awaitPromise: true };
      const { result, exceptionDetails } = await send("script.evaluate", params);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
  };
}
