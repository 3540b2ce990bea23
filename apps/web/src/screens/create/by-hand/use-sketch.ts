import { type GridFlaw, type Sketch, sketchOf, type TanglePuzzle } from "@wordtangle/core";
import { isDrawable, layoutInForce, withDrawing } from "@wordtangle/io/internal/library";
import { useRef, useState } from "preact/hooks";
import { sayError } from "../../../ui/say.ts";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../ui/words.ts";
import { maker } from "../maker.ts";
import { edit, editing } from "../open-lists.ts";

/** One game of the open list, as its author changes it by hand. */
export interface Sketching {
  readonly sketch: Sketch;
  readonly flaws: readonly GridFlaw[];
  /** What the last change did. */
  readonly news: string;
  readonly busy: boolean;
  /** Lays the grid round a changed sketch, as one step of the list's history. */
  change(to: (sketch: Sketch) => Sketch, what: string): Promise<void>;
  setNews(news: string): void;
}

function consequences(before: Sketch, wanted: Sketch, made: Sketch): string[] {
  const words = ({ pins }: Sketch): string[] => pins.map(({ letters }) => letters.join(""));
  // Only a new pin or tile displaces others, and both make a new list of tiles.
  const displaces = wanted.tiles !== before.tiles;
  const unpinned = !displaces ? [] : words(before).filter((word) => !words(made).includes(word));
  const { width, height } = made;
  const grew = width !== wanted.width || height !== wanted.height;
  return [
    ...unpinned.map((word) => t("{word} was in the way, and is no longer pinned.", { word })),
    ...(grew ? [t("The grid is {width} × {height}, to make room.", { width, height })] : []),
  ];
}

export function useSketch(index: number, puzzle: TanglePuzzle, kept?: Sketch): Sketching {
  const [news, setNews] = useState("");
  const [waiting, setWaiting] = useState(0);
  const queue = useRef(Promise.resolve());
  const { value: checked } = useAsync(
    async () => ({ puzzle, flaws: await maker()("flawsOf", puzzle) }),
    [puzzle],
  );

  const apply: Sketching["change"] = async (to, what) => {
    const list = editing().list.get();
    const game = list.made?.games[index];
    if (!game || !isDrawable(game.puzzle)) return;
    const before = game.sketch ?? sketchOf(game.puzzle);
    const wanted = to(before);
    const arranged = await maker()("arrange", game.puzzle, wanted, layoutInForce(list));
    // An undo, or another tab, has changed the list meanwhile.
    if (editing().list.get().made !== list.made) return;
    if (!arranged) return setNews(t("There is no room for that. Make the grid larger."));
    // With `offersUndo` it is never merged with the last step. This screen has its own Undo.
    edit((now) => withDrawing(now, index, arranged), { what, offersUndo: true });
    editing().history.dismiss();
    setNews([what, ...consequences(before, wanted, arranged.sketch)].join(" "));
  };

  return {
    sketch: kept ?? sketchOf(puzzle),
    flaws: checked?.puzzle === puzzle ? checked.flaws : [],
    news,
    busy: waiting > 0,
    setNews,
    // Changes wait their turn, so that each starts from the grid that the last one left.
    change(to, what) {
      setWaiting((count) => count + 1);
      queue.current = queue.current
        .then(() => apply(to, what))
        .catch((error) => setNews(sayError(error)))
        .then(() => setWaiting((count) => count - 1));
      return queue.current;
    },
  };
}
