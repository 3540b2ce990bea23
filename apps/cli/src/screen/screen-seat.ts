import type { JumblePuzzle } from "@wordtangle/core";
import { paint } from "../draw/paint.ts";
import { learnWidths, wrapped } from "../draw/text.ts";
import { warn } from "../output.ts";
import type { Seat, Sitting } from "../table.ts";
import type { Scene } from "./scene.ts";
import { TangleScene } from "./tangle-scene.ts";
import { Terminal } from "./terminal.ts";

/** Play on the whole terminal, by keyboard. */
export function screenSeat(): Seat {
  const terminal = new Terminal();
  const warnings: string[] = [];
  return {
    async play(sitting) {
      await learnWidths(sitting.game.record.puzzle);
      const scene = await sceneOf(sitting);
      const draw = (): void =>
        terminal.draw(({ columns, rows }) => {
          const notice = warnings.flatMap((text) => wrapped(text, columns)).slice(0, 2);
          return [
            ...notice.map(paint.yellow),
            ...scene.draw({ columns, rows: rows - notice.length }),
          ];
        });
      draw();
      for (;;) {
        await sitting.game.save();
        draw();
        const key = await terminal.nextKey();
        if (scene.press(key)) return key.name === "return";
      }
    },
    notify: (message) => warnings.push(message),
    close() {
      terminal.close();
      for (const message of warnings) warn(message);
    },
  };
}

async function sceneOf(sitting: Sitting): Promise<Scene> {
  const { playthrough, record } = sitting.game;
  if (playthrough.kind === "tangle") return new TangleScene(playthrough, sitting);
  const { JumbleScene } = await import("./jumble-scene.ts");
  return new JumbleScene({ playthrough, puzzle: record.puzzle as JumblePuzzle }, sitting);
}
