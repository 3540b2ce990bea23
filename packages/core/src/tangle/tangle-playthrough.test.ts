import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { after, press, puzzleOf, small, start } from "../../test/games.ts";
import {
  buildGame,
  CharacterTracker,
  describeGame,
  GameDescriptor,
  GameRunner,
  narrate,
  restore,
  shareResult,
  TanglePlaythrough,
} from "../index.ts";

const keys = fc.stringMatching(/^[nsewu?]{0,60}$/, { size: "max" });
/** From the start, east is right for a long way; south leads into a corner with no way out. */
const maze = (undos: number) => puzzleOf("XAAB/AABC/YZEE", ["AABCEE 1 0", "ZAAX 1 2"], undos);

describe("tracing", () => {
  test("a round starts with its start tile selected", () => {
    expect(after(small(), "")).toMatchObject({
      status: "playing",
      round: 0,
      guess: "T__",
      path: [{ column: 0, row: 0 }],
    });
  });

  test("nothing tells a right path from a wrong one until it is full", () => {
    for (const way of ["e", "s"])
      expect(after(maze(-1), way)).toMatchObject({ verdict: "incomplete", results: [] });
    expect(narrate(after(maze(-1), "w"))).toBe("");
    expect(JSON.stringify(after(small(), "e"))).not.toMatch(/TEN|LIP/);
  });

  test.each(["es", "se"])("any path that spells the answer starts the next round: %s", (path) => {
    const view = after(small(), path);
    expect(view).toMatchObject({ round: 1, guess: "L__", justSolved: { answer: "TEN" } });
    expect(narrate(view)).toBe("TEN is correct!");
  });

  test("a full wrong guess must be undone", () => {
    const playthrough = start(small());
    expect(press(playthrough, "ees")).toMatchObject({ reason: "guess-full" });
    expect(playthrough.play({ type: "letter", letter: "m" })).toMatchObject({
      reason: "guess-full",
    });
    expect(playthrough.getView()).toMatchObject({ verdict: "incorrect", options: [] });
    expect(narrate(playthrough.getView())).toBe("TEA is wrong. Undo and try another way.");
  });

  test("the last answer wins, and then no move is taken", () => {
    const playthrough = start(small());
    expect(press(playthrough, "eseeu")).toMatchObject({ reason: "game-over" });
    expect(playthrough.getView()).toMatchObject({
      status: "won",
      round: 1,
      guess: "LIP",
      verdict: "correct",
    });
  });

  test.each([
    [{ type: "step", direction: "west" }, "off-grid"],
    [{ type: "step", direction: "north" }, "tile-in-use"],
    [{ type: "tile", cell: { column: 1, row: 0 } }, "not-a-neighbor"],
    [{ type: "tile", cell: { column: 3, row: 0 } }, "not-a-neighbor"],
    [{ type: "tile", cell: { column: 4, row: 0 } }, "off-grid"],
    [{ type: "step", direction: "up" }, "unknown-move"],
    [{ type: "jump" }, "unknown-move"],
    [{ type: "letter", letter: "Q" }, "no-such-letter"],
  ] as const)("a rejected move changes nothing: %j", (input, reason) => {
    const playthrough = start(small(1));
    press(playthrough, "s");
    expect(playthrough.play(input)).toMatchObject({ ok: false, reason });
    expect(playthrough.getView()).toEqual(after(small(1), "s"));
    expect(playthrough.getMoves()).toHaveLength(1);
  });

  test("a typed letter is a step, and the answer never settles a tie", () => {
    const playthrough = start(maze(-1));
    expect(playthrough.play({ type: "letter", letter: "a" })).toMatchObject({
      reason: "ambiguous-letter",
      message: "Which A: south or east?",
    });
    playthrough.play({ type: "letter", letter: "x" });
    expect(playthrough.getMoves()).toEqual([{ type: "step", direction: "west" }]);
  });

  test("a plain letter takes an accented tile, unless it has a tile of its own", () => {
    const playthrough = start(puzzleOf("AÑO/XÓX", ["AÑO 0 0"]));
    for (const letter of "no") playthrough.play({ type: "letter", letter });
    expect(playthrough.getStatus()).toBe("won");
  });

  test("a plain letter that could mean two accented tiles gives both as choices", () => {
    expect(
      start(puzzleOf("AÑ/ÑO", ["AÑO 0 0"])).play({ type: "letter", letter: "n" }),
    ).toMatchObject({
      reason: "ambiguous-letter",
      choices: [
        { column: 0, row: 1 },
        { column: 1, row: 0 },
      ],
    });
  });

  test("a one-letter answer is solved by its start tile", () => {
    expect(after(puzzleOf("AB", ["A 0 0", "BA 1 0"]), "")).toMatchObject({ round: 1, guess: "B_" });
  });

  test("a view is a snapshot that cannot alter the game", () => {
    const playthrough = start(small(1));
    const view = playthrough.getView();
    view.path.length = 0;
    expect(() => view.grid[0].fill("X")).toThrow();
    press(playthrough, "e");
    expect([view.guess, playthrough.getView().guess]).toEqual(["T__", "TE_"]);
  });
});

describe("undo", () => {
  test("the start tile cannot be undone, and trying costs nothing", () => {
    const playthrough = start(small(0));
    expect(press(playthrough, "u")).toMatchObject({ reason: "nothing-to-undo" });
    expect(playthrough.getView()).toMatchObject({
      status: "playing",
      undos: { T: 0 },
      undo: "none",
    });
  });

  test("is budgeted per letter, not per tile, and never refunded", () => {
    expect(after(small(3), "eusue")).toMatchObject({ guess: "TE_", undos: { E: 1, T: 3, Z: 3 } });
  });

  test("is budgeted for the whole game, not per round", () => {
    expect(after(small(3), "esnu").undos.N).toBe(2);
    expect(after(small(3), "eues").undos.E).toBe(2);
  });

  test("a budget of N allows N undos, and one more loses", () => {
    expect(after(small(2), "eueue")).toMatchObject({ status: "playing", undo: "fatal" });
    const lost = after(small(2), "eueueu");
    expect(lost).toMatchObject({ status: "lost", loss: "out-of-undos", undos: { E: 0 } });
    expect(narrate(lost)).toBe("You lost: E had no undos left.");
  });

  test("a negative budget, or no tracker, is unlimited and never changes", () => {
    expect(after(small(-5), "eu".repeat(50))).toMatchObject({
      status: "playing",
      undos: { E: -1 },
    });
    const playthrough = new TanglePlaythrough(new GameDescriptor(buildGame(small()), null));
    expect(press(playthrough, "eueue").view).toMatchObject({ undo: "free", undos: { E: -1 } });
  });

  test("other alphabets have budgets of their own letters", () => {
    expect(after(puzzleOf("ΦΩΣ", ["ΦΩΣ 0 0"], 1), "eu").undos).toEqual({ Σ: 1, Φ: 1, Ω: 0 });
    const game = buildGame(puzzleOf("AÑO", ["AÑO 0 0"]));
    expect(() => new TanglePlaythrough(new GameDescriptor(game, new CharacterTracker()))).toThrow(
      '"Ñ"',
    );
  });

  test("budgets never go negative, and account for every undo", () => {
    fc.assert(
      fc.property(fc.nat(3), keys, (budget, pressed) => {
        const { undos, undosUsed } = after(maze(budget), pressed);
        expect(Math.min(...Object.values(undos))).toBeGreaterThanOrEqual(0);
        expect(Object.values(undos).reduce((sum, left) => sum + budget - left, 0)).toBe(undosUsed);
      }),
      { seed: 1 },
    );
  });
});

describe("losing", () => {
  test("a full wrong guess loses when its last letter has no undos", () => {
    expect(narrate(after(small(0), "ee"))).toBe("You lost: TEA is wrong, and A has no undos left.");
    expect(after(small(1), "ee").status).toBe("playing");
  });

  test("a dead end loses when its last letter has no undos", () => {
    expect(narrate(after(maze(0), "swn"))).toBe(
      "You lost: that is a dead end, and X has no undos left.",
    );
    expect(narrate(after(maze(1), "swn"))).toBe("That is a dead end. Undo and try another way.");
  });

  test("a right answer wins even with no undos", () => {
    expect(after(small(0), "esee").status).toBe("won");
  });

  test("after a loss every answer is shown with a path", () => {
    const playthrough = start(small());
    playthrough.play({ type: "give-up" });
    const view = playthrough.getView();
    expect(view.results.map(({ answer, solved, path }) => [answer, solved, path.length])).toEqual([
      ["TEN", false, 3],
      ["LIP", false, 3],
    ]);
    expect(narrate(view)).toContain("gave up");
  });
});

describe("hints", () => {
  test("name the next tile while the path can still spell the answer, by any route", () => {
    expect(narrate(after(small(), "e?"))).toBe("Hint: go south, to N.");
    expect(narrate(after(small(), "s?"))).toBe("Hint: go east, to N.");
  });

  test("otherwise say how far to go back, and whether the budget allows it", () => {
    expect(narrate(after(maze(1), "sw?"))).toBe("Hint: take back 1 tile. Your undos allow it.");
    expect(narrate(after(maze(1), "wse?"))).toBe(
      "Hint: take back 3 tiles. You have too few undos for that.",
    );
    expect(after(maze(2), "wse?").hint).toEqual({ kind: "back", tiles: 3, affordable: true });
  });

  test("come only on request and are counted, once for each position", () => {
    expect(after(small(), "?e").hint).toBeNull();
    expect(after(small(), "??e?s?").hintsUsed).toBe(3);
  });

  test("say so when the search gives up, and cost nothing then", () => {
    const view = after(
      puzzleOf(Array(7).fill("AAAAAAA").join("/"), [`${"A".repeat(49)} 1 0`]),
      "?",
    );
    expect([view.hintsUsed, narrate(view)]).toEqual([0, expect.stringContaining("gave up")]);
  });

  test("always win with unlimited undos, from any position", () => {
    fc.assert(
      fc.property(keys, (pressed) => {
        const playthrough = start(maze(-1));
        press(playthrough, pressed);
        for (let turns = 0; turns < 12 && playthrough.getStatus() === "playing"; turns++) {
          const { hint } = press(playthrough, "?").view;
          press(playthrough, hint.kind === "next" ? hint.direction[0] : "u".repeat(hint.tiles));
        }
        expect(playthrough.getStatus()).toBe("won");
      }),
      { seed: 1 },
    );
  });
});

describe("results", () => {
  test.each([
    ["esee", 3],
    ["euesee", 2],
    ["?esee", 2],
    ["?e?see", 1],
    ["eueueuesee", 1],
    ["ee", 0],
  ])("%s earns %d stars", (pressed, stars) => expect(after(small(), pressed).stars).toBe(stars));

  test("can be shared without a letter or a clue", () => {
    expect(shareResult(after(small(), "eues?ee"), "2026-12-25")).toBe(
      "WordTangle 2026-12-25 ★★☆\n🟨🟣 🟨💡\n2/2 · 1 undo · 1 hint",
    );
    expect(shareResult(after(small(0), "esnn"))).toBe(
      "WordTangle ☆☆☆\n🟨 ❌\n1/2 · 0 undos · 0 hints",
    );
    expect(narrate(after(small(), "eues?ee"))).toBe(
      "You won! 2 words untangled with 1 undo and 1 hint.",
    );
  });
});

describe("the log", () => {
  test("replays to the same game, spent undos included", () => {
    fc.assert(
      fc.property(fc.integer({ min: -1, max: 2 }), keys, (budget, pressed) => {
        const playthrough = start(maze(budget));
        press(playthrough, pressed);
        expect(restore({ puzzle: maze(budget), moves: playthrough.getMoves() }).getView()).toEqual(
          playthrough.getView(),
        );
      }),
      { seed: 1 },
    );
  });

  test("is refused at its first illegal move", () => {
    const moves = [
      { type: "step", direction: "east" },
      { type: "step", direction: "north" },
    ];
    expect(() => restore({ puzzle: small(), moves })).toThrow("Move 2 breaks the rules.");
  });
});

describe("GameRunner", () => {
  const run = async (descriptors: GameDescriptor[], scripts: string[]) => {
    const views = await GameRunner.runGames(descriptors, {
      play: (playthrough, index) => void press(playthrough, scripts[index]),
    });
    return views.map(({ status }) => status);
  };

  test("runs games in order, each with its own budget, whether won or lost", async () => {
    expect(await run([small(0), small(1)].map(describeGame), ["eu", "euesee"])).toEqual([
      "lost",
      "won",
    ]);
  });

  test("gives a descriptor its whole budget each time", async () => {
    const descriptor = describeGame(small(1));
    expect(await run([descriptor, descriptor], ["euesee", "euesee"])).toEqual(["won", "won"]);
  });

  test("stops when the player leaves", async () => {
    expect(await run([small(), small()].map(describeGame), ["e", "esee"])).toEqual(["playing"]);
  });
});
