import { InputError, makeJumble } from "@wordtangle/core";
import { provePar, readSharedGame } from "@wordtangle/io";
import { isPracticeCode } from "@wordtangle/io/practice";
import { findResults, isSetCode, proveSet, readSetCode } from "@wordtangle/io/sets";
import type { Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { playOne } from "../play/session.ts";
import { playSet } from "../play/set.ts";

export async function open(
  options: Modes & { readonly link: string; readonly name?: string; readonly again?: boolean },
): Promise<void> {
  const { link, name } = options;
  if (isSetCode(link)) return playSet(options, await proveSet(readSetCode(link), { makeJumble }));
  if (isPracticeCode(link)) return (await import("./practise.ts")).practise(options);
  const { results, practice } = findResults(link);
  if (results.length > 0 || practice) {
    const command = `${PROGRAM} results FILE ${results.length > 0 ? "--set CODE" : "--practice"}`;
    throw new InputError(`That is a pupil's result. Read it with: ${command}`);
  }
  const shared = readSharedGame(link);
  const puzzle = await provePar(shared.puzzle, { makeJumble });
  if (name !== undefined) {
    throw new InputError(
      "That is a single puzzle, which has no result to hand in. Leave out --name.",
    );
  }
  await playOne({ ...options, linkAsksForLantern: shared.lantern }, puzzle);
}
