import { InputError, messageOf } from "@wordtangle/core";
import { t } from "../../ui/words.ts";
import { polyfillLanguage } from "../polyfills/index.ts";

// biome-ignore lint/suspicious/noExplicitAny: only `any` lets every function's parameters fit
type Functions = Record<string, (...args: any[]) => unknown>;

/** Calls a function in a worker by name. */
export type Remote<Api extends Functions> = <Name extends keyof Api>(
  name: Name,
  ...args: Parameters<Api[Name]>
) => Promise<Awaited<ReturnType<Api[Name]>>>;

/** In a worker, answers the calls of `remote`. */
export function expose(api: Functions): void {
  addEventListener("message", async ({ data: [name, args], ports: [port] }) => {
    try {
      await polyfillLanguage();
      port!.postMessage({ value: await api[name]!(...args) });
    } catch (error) {
      port!.postMessage({ error: messageOf(error) });
    }
  });
}

/** Starts the worker at the first call. What it throws arrives as an `InputError`, with its code. */
export function remote<Api extends Functions>(start: () => Worker): Remote<Api> {
  let worker: Worker | undefined;
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      worker ??= start();
      const called = worker;
      const fail = (): void => {
        worker = undefined;
        reject(new InputError(t("Part of WordTangle could not be loaded. Check your connection.")));
      };
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        called.removeEventListener("error", fail);
        if ("error" in data) reject(new InputError(data.error));
        else resolve(data.value);
      };
      called.addEventListener("error", fail);
      called.postMessage([name, args], [port2]);
    });
}
