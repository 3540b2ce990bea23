import { makeJumble } from "@wordtangle/core";
import { provePar, readShareCode } from "@wordtangle/io";
import type { Modes } from "../output/modes.ts";
import { playOne } from "../play/session.ts";

export async function open(options: Modes & { readonly link: string }): Promise<void> {
  await playOne(options, await provePar(readShareCode(options.link), { makeJumble }));
}
