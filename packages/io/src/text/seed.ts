import { requireArgument } from "@wordtangle/core";

/** Options whose `seed` may be left out. Each call then gives another result. */
export type OptionalSeed<Options> = Options extends unknown
  ? Omit<Options, "seed"> & { readonly seed?: string | number }
  : never;

/** The options, with a random seed if they have none. */
export function withSeed<Options extends { readonly seed?: string | number }>(
  options: Options,
): Options & { readonly seed: string | number } {
  requireArgument(typeof options === "object" && options, "options", "an object");
  return { ...options, seed: options.seed ?? Math.random().toString(36).slice(2) };
}
