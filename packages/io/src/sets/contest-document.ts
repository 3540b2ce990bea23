import type { GameSet } from "@wordtangle/core";
import { CONTEST_MOVES, type Contest, contestView, newContest } from "@wordtangle/core/internal";
import * as v from "valibot";
import { once, parseJson, validate } from "../formats/fields.ts";

const HEAD = { format: "wordtangle-contest", version: 1 } as const;

const shape = /* @__PURE__ */ once(() =>
  v.strictObject({
    format: v.literal(HEAD.format),
    version: v.literal(HEAD.version),
    teams: v.array(v.string()),
    answers: v.picklist(["board", "slates"]),
    seconds: v.number(),
    moves: v.array(v.picklist(CONTEST_MOVES)),
  }),
);

/** A contest as it is stored. */
export function contestText(contest: Contest): string {
  return JSON.stringify({ ...HEAD, ...contest });
}

/** Reads a stored contest, and checks it by replaying it. Throws an `InputError`. */
export function readContest(set: GameSet, text: string): Contest {
  const stored = validate(shape(), parseJson(text));
  const contest = { ...newContest(stored), moves: stored.moves };
  contestView(set, contest);
  return contest;
}
