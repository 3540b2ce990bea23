import { makeJumble } from "@wordtangle/core";
import { expect, test } from "vitest";
import { keeper } from "../../test/saved-games.ts";
import { cafe, press, WIN } from "../../test/stores.ts";
import { encodeShareCode } from "../index.ts";
import { openShareCode } from "./internal.ts";

test("a link resumes its puzzle's unfinished game, but no daily and no other puzzle", async () => {
  const { games } = keeper();
  const open = (puzzle) => openShareCode(games, encodeShareCode(puzzle), { makeJumble });
  await press(await games.openDaily("tangle", "2026-12-25", async () => cafe()), WIN[0]);
  const game = await open(cafe());
  expect(game.playthrough.getMoves()).toEqual([]);
  await press(game, WIN[0]);
  const { id } = game.record;
  await games.dismiss(id);
  expect((await open(cafe())).record.id).toBe(id);
  for (const other of [cafe(7), makeJumble({ solution: "cafe", scrambled: "face" })]) {
    expect((await open(other)).record.id).not.toBe(id);
  }
});
