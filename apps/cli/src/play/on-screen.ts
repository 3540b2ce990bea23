import type { JumblePuzzle } from "@wordtangle/core";
import type { SavedGame } from "@wordtangle/io";
import { TangleScene } from "../games/tangle/scene.ts";
import { paint } from "../output/paint.ts";
import { warn } from "../output/streams.ts";
import { learnWidths, wrapped } from "../output/text.ts";
import type { Framing, Scene } from "../screen/scene.ts";
import { Terminal } from "../screen/terminal.ts";
import type { FrontEnd } from "./front-end.ts";

/** Play on the whole terminal, by keyboard. */
export function onScreen(): FrontEnd {
  const terminal = new Terminal();
  const warnings: string[] = [];
  return {
    async play(game, framing) {
      await learnWidths(game.record.puzzle);
      const scene = await sceneOf(game, framing);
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
        await game.save();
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

async function sceneOf(game: SavedGame, framing: Framing): Promise<Scene> {
  const { playthrough, record } = game;
  if (playthrough.kind === "tangle") return new TangleScene(playthrough, framing);
  const { JumbleScene } = await import("../games/jumble/scene.ts");
  return new JumbleScene({ playthrough, puzzle: record.puzzle as JumblePuzzle }, framing);
}
