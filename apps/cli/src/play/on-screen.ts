import { terminalGame } from "../games/games.ts";
import type { Room } from "../output/grid.ts";
import { paint } from "../output/paint.ts";
import { warn } from "../output/streams.ts";
import { flowed, learnWidths, wrapped } from "../output/text.ts";
import type { Scene } from "../screen/scene.ts";
import { Terminal } from "../screen/terminal.ts";
import type { FrontEnd } from "./front-end.ts";

const PASTED = "Pasted text is not played. Use the keys shown below.";
const FRAME_TIME = 60;
const BATCH = 200;

/** What a scene needs around it. */
interface Shown {
  save(): Promise<unknown>;
  /** When this changes, the keys that wait were meant for a screen that has gone. */
  phase(): unknown;
  readonly wordBank?: readonly string[];
}

/** Play on the whole terminal, by keyboard. */
export function onScreen(): FrontEnd {
  const terminal = new Terminal();
  const { keyboard } = terminal;
  const warnings: string[] = [];
  const show = async (scene: Scene, { save, phase, wordBank = [] }: Shown): Promise<boolean> => {
    let wasPaste = false;
    let frame: NodeJS.Timeout | undefined;
    const draw = (): void => {
      terminal.draw(({ columns, rows }) => {
        const notes = [...(wasPaste ? [PASTED] : []), ...warnings];
        const notice = notes.flatMap((text) => wrapped(text, columns)).slice(0, 2);
        const bank = bankLines(wordBank, { columns, rows });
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
        await save();
        draw();
      }
      const key = await keyboard.next();
      const before = phase();
      wasPaste = key.name === "paste";
      if (!wasPaste && scene.press(key)) {
        clearTimeout(frame);
        await save();
        return key.name === "return";
      }
      if (phase() !== before) keyboard.dropWaiting();
    }
  };
  return {
    async play(game, framing) {
      const { playthrough } = game;
      await learnWidths([game.record.puzzle, framing.bank]);
      const scene = await terminalGame(playthrough.kind).scene(playthrough, framing);
      const phase = () => playthrough.getStatus();
      return show(scene, { save: () => game.save(), phase, wordBank: framing.bank });
    },
    async practise(practice) {
      const { PracticeScene } = await import("../games/practice/scene.ts");
      await learnWidths([practice.list, practice.learner]);
      const phase = () => practice.session.getView().turn;
      await show(new PracticeScene(practice), { save: () => practice.save(), phase });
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
