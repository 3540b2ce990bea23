import { expect, it } from "vitest";
import { simulate } from "../../test/forgetful.ts";

it("over 90 days no session passes its cap, no word is starved, and more is learnt than by rote @slow", () => {
  const { sessions, longestWait, practice, baseline } = simulate("1");
  const most = (field: "due" | "new" | "waiting") =>
    Math.max(...sessions.map((each) => each[field]));
  expect([most("due"), most("new")]).toEqual([20, 6]);
  for (const { due, new: fresh, waiting } of sessions) {
    expect([due, fresh]).toEqual([Math.min(20, waiting), waiting > 20 ? 0 : 6]);
  }
  // The two weeks away leave several sessions' worth, which is what could starve a word.
  expect(most("waiting")).toBeGreaterThan(60);
  expect(longestWait).toBeLessThan(14);
  expect(practice.recalled).toBeGreaterThan(baseline.recalled);
}, 60_000);
