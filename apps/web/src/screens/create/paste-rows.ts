import { printable } from "@wordtangle/io";
import { withPastedRows } from "@wordtangle/io/internal/library";
import { t, tn } from "../../ui/words.ts";
import { maker } from "./maker.ts";
import { editing } from "./open-lists.ts";

/** Whether text that is pasted into one cell is whole rows: several lines, or a word and a clue. */
export function holdsRows(text: string): boolean {
  return /[\t\r\n]| [-–—=] |: /.test(text.trim());
}

/** Puts pasted rows into the table after a row, or in its place if it is blank. */
export async function pasteRows(id: number, text: string): Promise<void> {
  const opened = editing();
  // If the reader gives up, each line becomes a row, and the table says what is wrong with it.
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const rows = await maker()("readPastedRows", { name: t("Your list"), content: text }).catch(() =>
    lines.map((line) => {
      const [word, ...rest] = line.split("\t");
      return { text: printable(word!), clue: printable(rest.join(" ")) };
    }),
  );
  opened.edit((list) => withPastedRows(list, id, rows), {
    what: tn("1 word was pasted.", "{count} words were pasted.", { count: rows.length }),
    offersUndo: true,
  });
}
