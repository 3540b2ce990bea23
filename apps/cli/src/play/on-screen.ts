import { terminalGame } from "../games/games.ts";
import type { Room } from "../output/grid.ts";
import { paint } from "../output/paint.ts";
import { warn } from "../output/streams.ts";
import { flowed, learnWidths, wrapped } from "../output/text.ts";
import { Terminal } from "../screen/terminal.ts";
import type { FrontEnd } from "./front-end.ts";

const PASTED = "Pasted text is not played. Use the keys shown below.";
const FRAME_TIME = 60;
const BATCH = 200;

/** Play on the whole terminal, by keyboard. */
export function onScreen(): FrontEnd {
  const terminal = new Terminal();
  const { keyboard } = terminal;
  const warnings: string[] = [];
  return {
    async play(game, framing) {
      await learnWidths([game.record.puzzle, framing.bank]);
      const scene = await terminalGame(game.playthrough.kind).scene(game.playthrough, framing);
      let wasPaste = false;
      let frame: NodeJS.Timeout | undefined;
      const draw = (): void => {
        terminal.draw(({ columns, rows }) => {
          const notes = [...(wasPaste ? [PASTED] : []), ...warnings];
          const notice = notes.flatMap((text) => wrapped(text, columns)).slice(0, 2);
          const bank = bankLines(framing.bank ?? [], { columns, rows });
          return [
            ...notice.map(paint.yellow),
            ...scene.draw({ columns, rows: rows - notice.length - bank.length }),
            ...bank,
          ];
        });
        if (scene.isMoving?.()) frame = setTimeout(draw, FRAME_TIME);
      };
      draw();
      for (let count = 0; ; count++) {
        clearTimeout(frame);
        // No move is shown before it is saved, and a run of keys is saved and shown as one.
        if (!keyboard.hasKeyWaiting() || count % BATCH === 0) {
          await game.save();
          draw();
        }
        const key = await keyboard.next();
        const status = game.playthrough.getStatus();
        wasPaste = key.name === "paste";
        if (!wasPaste && scene.press(key)) {
          clearTimeout(frame);
          await game.save();
          return key.name === "return";
        }
        if (game.playthrough.getStatus() !== status) keyboard.dropWaiting();
      }
    },
    notify: (message) => warnings.push(message),
    close() {
      terminal.close();
      for (const message of warnings) warn(message);
    },
  };
}

/** The word bank takes at most a quarter of the window. */
function bankLines(bank: readonly string[], { columns, rows }: Room): string[] {
  if (bank.length === 0) return [];
  const lines = flowed([paint.dim("Words"), ...bank], columns - 2, "  ");
  const most = Math.max(1, Math.floor(rows / 4));
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]} …`] : lines;
}
