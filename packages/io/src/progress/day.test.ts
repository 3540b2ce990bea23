import { dailyId } from "@wordtangle/core";
import { expect, test } from "vitest";
import { keeper } from "../../test/saved-games.ts";
import { cafe, press, WIN } from "../../test/stores.ts";
import { hasOvertaken, isLeft, keepScoreToBeat, readToday, untilTomorrow } from "./internal.ts";

const TODAY = "2026-12-25";

test("a daily is new until its first move, and left until it ends", async () => {
  const { games } = keeper();
  const game = await games.openDaily("tangle", TODAY, async () => cafe());
  const tangle = async () => (await readToday(games, TODAY))[1];
  await game.save();
  expect(await tangle()).toEqual({ kind: "tangle", state: "new", stars: 0, streak: 0 });
  await press(game, WIN[0]);
  expect((await readToday(games, TODAY)).filter(isLeft)).toHaveLength(3);
  await press(game, WIN.slice(1));
  expect(await tangle()).toEqual({ kind: "tangle", state: "won", stars: 3, streak: 1 });
  const left = (await readToday(games, TODAY)).filter(isLeft);
  expect(left.map(({ kind }) => kind)).toEqual(["thread", "jumble"]);
});

test("a copy overtakes a game by having more moves, or by having ended", async () => {
  const after = async (keys: string) => {
    const game = await keeper().games.begin(cafe());
    await press(game, keys);
    return game.playthrough;
  };
  const [short, long, givenUp] = await Promise.all([1, 2, 0].map((n) => after(WIN.slice(0, n))));
  givenUp.play({ type: "give-up" });
  expect([long, short, givenUp].map((copy) => hasOvertaken(copy, long))).toEqual([
    false,
    false,
    true,
  ]);
  expect(hasOvertaken(long, short)).toBe(true);
});

test("the wait for tomorrow is rounded up", () => {
  expect(untilTomorrow(Date.parse(`${TODAY}T20:30:01`))).toEqual({ hours: 3, minutes: 30 });
  expect(untilTomorrow(Date.parse(`${TODAY}T23:59:59`))).toEqual({ hours: 0, minutes: 1 });
});

test("a friend's score gives way to another friend's, but not to one's own or a cut one", async () => {
  const { games } = keeper();
  const game = await games.openDaily("tangle", TODAY, async () => cafe());
  await press(game, WIN[0]);
  const open = async (linked: string) =>
    keepScoreToBeat(games.saver, await games.find(dailyId("tangle", TODAY)), linked);
  expect(await open("beat-")).toBeUndefined();
  expect(await open("beat-3-0-0-0")).toBe("beat-3-0-0-0");
  await press(game, WIN.slice(1));
  expect(await open("beat-3-0-0-0"), "a tie stands").toBe("beat-3-0-0-0");
  for (const linked of ["beat-2-0-1-1.", "beat-3-0-0-0", "beat-3-0"]) {
    expect(await open(linked)).toBe("beat-2-0-1-1");
  }
});
