import { describe, expect, it } from "vitest";
import { after, puzzleOf } from "../../test/games.ts";
import { BRUSH } from "../../test/threads.ts";
import { narrate } from "../games/games.ts";
import { makeJumble } from "../jumble/deal.ts";
import { JUMBLE } from "../jumble/definition.ts";
import { JumblePlaythrough } from "../jumble/jumble-playthrough.ts";
import { TanglePlaythrough } from "../tangle/tangle-playthrough.ts";
import { ThreadPlaythrough } from "../thread/thread-playthrough.ts";
import { maskLetters, maskStrong } from "./strong-words.ts";

describe("masking", () => {
  it.each([
    ["Shit, a bullSHITter", "••••, a bull••••ter"],
    ["cabrón сука ΜΑΛΆΚΑΣ", "•••••• •••• •••••••"],
    ["Scheiße", "•••••••"],
    ["kkkk", "••••"],
    ["grape rape raccoon coon", "grape •••• raccoon ••••"],
    ["mongolia mongoloid", "mongolia •••••••••"],
    ["darn class", "darn class"],
  ])("shows %j as %j", (text, shown) => expect(maskStrong(text)).toBe(shown));

  it("spares a whole answer, but not its strong part alone", () => {
    expect(maskStrong("negro scunthorpe cunt", ["NEGRO", "Scunthorpe"])).toBe(
      "negro scunthorpe ••••",
    );
    expect(maskLetters(["Ĳ", ..."TWAT", "É"])).toEqual(["Ĳ", ..."••••", "É"]);
  });
});

describe("WordTangle", () => {
  const ship = (undos = -1) => puzzleOf("SHIT/XXPS", ["SHIP 0 0", "SHIPS 0 0"], undos);

  it("masks a wrong guess, and says only that it is wrong", () => {
    const view = after(ship(), "eee");
    expect(view).toMatchObject({ guess: "••••", slots: [..."••••"], verdict: "incorrect" });
    expect(narrate(view)).toBe("That is wrong. Undo and try another way.");
    expect(narrate(after(ship(0), "eee"))).toBe("You lost: T had no undos left.");
  });

  it("masks one that is not full, and what a rejection quotes", () => {
    const game = new TanglePlaythrough(ship());
    game.play({ type: "word", word: "ship" });
    for (const letter of "hit") game.play({ type: "letter", letter });
    expect(game.getView().guess).toBe("••••_");
    expect(game.play({ type: "word", word: "b i t c h" })).toMatchObject({
      message: "No path goes on from •••• to spell •••••.",
      values: { word: "•••••", begun: "••••" },
    });
    expect(game.play({ type: "word", word: "twat" })).toMatchObject({
      values: { word: "••••", letters: 5 },
    });
  });

  it("shows the way to an answer", () => {
    expect(after(puzzleOf("SPICE", ["SPICE 0 0"]), "eee").guess).toBe("SPIC_");
  });
});

it("Thread repeats no strong word that is traced, typed or pulled", () => {
  const game = new ThreadPlaythrough({ ...BRUSH, grid: [...BRUSH.grid, [..."TWAT"]] });
  const outcomes = (["trace", "pull", "pull"] as const).flatMap((type) =>
    ["twat", "wank"].map((word) => game.play({ type, word })),
  );
  expect(JSON.stringify(outcomes)).not.toMatch(/twat|wank/i);
  expect(outcomes[4]).toMatchObject({ code: "thread.already-pulled" });
  expect(narrate(game.getView())).toBe("•••• is not the thread. 2 pulls left.");
});

it("Jumble neither praises a strong word nor is labelled with one", () => {
  const puzzle = { ...makeJumble({ solution: "this", scrambled: "hsit" }), anagrams: ["shit"] };
  const game = new JumblePlaythrough(puzzle);
  game.play({ type: "step", step: { op: "swap", i: 0, j: 1 } });
  expect(game.getView()).toMatchObject({ letters: [..."shit"], otherWord: false });
  expect(JUMBLE.label(game.getView())).toBe("••••");
});
