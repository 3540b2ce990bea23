import { expect, test } from "vitest";
import { BRUSH } from "../../test/threads.ts";
import { restoreGame } from "../index.ts";
import { shareDay } from "./share-day.ts";

test("a day's share has each game's stars and picture, and ends on Thread's hook", () => {
  const thread = restoreGame({ puzzle: BRUSH });
  thread.play({ type: "pull", word: "brush" });
  for (const { answer: word } of BRUSH.words) thread.play({ type: "trace", word });
  const rounds = ["CAT", "CAT"].map((answer) => ({ answer, hint: "Pet", column: 0, row: 0 }));
  const tangle = restoreGame({ puzzle: { kind: "tangle", grid: [[..."CAT"]], rounds, undos: -1 } });
  for (let undos = 0; undos < 4; undos++) {
    tangle.replay([{ type: "step", direction: "east" }, { type: "undo" }]);
  }
  tangle.play({ type: "word", word: "cat" });
  tangle.play({ type: "ask-hint" });
  tangle.play({ type: "give-up" });
  expect(shareDay([thread.getView(), tangle.getView()], "2026-12-25").split("\n")).toEqual([
    "WordTangle 2026-12-25 · 3/6 ★",
    "★★★ Thread",
    "🧵🟣🟣🟣🟣🟣🟣",
    "☆☆☆ WordTangle",
    "🟨🟣×4 ❌💡",
    "“Wise one in the herb rack” (4)",
  ]);
});
