import { counted } from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Draft, withSkippedRow } from "./draft.ts";
import { Pager } from "./pager.tsx";

const PAGE_ITEMS = 10;

/** How many entries of the list are in no game. */
export function countLeftOut({ list, made }: Draft): number {
  return list!.reading.skipped.length + Object.keys(made?.refused ?? {}).length;
}

/** Every entry that is in no game, with its reason and a way to put it right. */
export function LeftOut(props: {
  draft: Draft;
  /** Takes the author to a row of the table. */
  onShow: (at: number, id: number) => void;
  /** Makes a change that adds a row, and takes the author to it. */
  onAdd: (change: (draft: Draft) => Draft) => void;
}): JSX.Element | null {
  const { rows, made, list } = props.draft;
  const [wantedPage, setPage] = useState(0);
  const unread = list!.reading.skipped.map((entry) => ({
    ...entry,
    place: `Line ${entry.line}`,
    fix: () => props.onAdd((draft) => withSkippedRow(draft, entry)),
  }));
  const refused = rows.flatMap(({ id, text }, at) => {
    const reason = made?.refused[id];
    return reason
      ? [{ text, reason, place: `Word ${at + 1}`, fix: () => props.onShow(at, id) }]
      : [];
  });
  const items = [...unread, ...refused];
  if (items.length === 0) return null;
  const pages = Math.ceil(items.length / PAGE_ITEMS);
  const page = Math.min(wantedPage, pages - 1);
  return (
    <details id="create-left-out" class="problem create-left-out">
      <summary>{counted(items.length, "entry", "entries")} left out</summary>
      <ul>
        {items.slice(page * PAGE_ITEMS, (page + 1) * PAGE_ITEMS).map((item) => (
          <li key={item.place}>
            <p>
              {item.place}: <bdi>{item.text}</bdi> <span class="muted">{item.reason}</span>
            </p>
            <button
              type="button"
              class="create-link"
              aria-label={`Fix ${item.place}`}
              onClick={item.fix}
            >
              Fix
            </button>
          </li>
        ))}
      </ul>
      <Pager noun="part" count={pages} index={page} onTurn={setPage} />
    </details>
  );
}
