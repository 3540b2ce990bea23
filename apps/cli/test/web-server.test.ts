import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { CLI, sandbox } from "./run.ts";

test("web serves the app on loopback, and nothing else", async () => {
  const { options, run } = sandbox();
  const child = spawn(
    process.execPath,
    [CLI, "web", "--port", "0", "--no-open", "--json"],
    options,
  );
  onTestFinished(() => void child.kill());
  const { url, port } = JSON.parse(String((await once(child.stdout, "data"))[0]));
  const statusOf = async (path: string, settings = {}) => {
    const [response] = await once(
      request({ host: "127.0.0.1", port, path, ...settings }).end(),
      "response",
    );
    return response.resume().statusCode;
  };

  expect(url).toBe(`http://127.0.0.1:${port}/`);
  const [, script] = /src="\.?(\/[^"]+\.js)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
  for (const path of [
    "/../cli.js",
    "/%2e%2e/cli.js",
    "/..\\cli.js",
    "/assets/../../package.json",
    "/%",
    "/assets",
  ]) {
    expect(await statusOf(path)).toBe(404);
  }
  expect(await statusOf("/", { headers: { host: "example.org" } })).toBe(403);
  expect(await statusOf("/", { method: "POST" })).toBe(405);
  expect(run(["web", "--port", String(port)]).stderr).toContain("is in use");
});
