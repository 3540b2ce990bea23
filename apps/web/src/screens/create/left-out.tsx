import { refusalsOf } from "@wordtangle/io/internal/library";
import { type SavedList, withUnreadRow } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../ui/say.ts";
import { t, tn } from "../../ui/words.ts";
import { Pager } from "./pager.tsx";

const PAGE_ITEMS = 10;

/** How many entries of the list are in no game. */
export function countLeftOut(list: SavedList): number {
  return list.reading!.skipped.length + Object.keys(refusalsOf(list)).length;
}

/** Every entry that is in no game, with its reason and a way to put it right. */
export function LeftOut(props: {
  list: SavedList;
  /** Takes the author to a row of the table. */
  onShow: (at: number, id: number) => void;
  /** Makes a change that adds a row, and takes the author to it. */
  onAdd: (change: (list: SavedList) => SavedList) => void;
}): JSX.Element | null {
  const { rows, reading } = props.list;
  const [wantedPage, setPage] = useState(0);
  const unread = reading!.skipped.map((entry) => ({
    ...entry,
    reason: entry.detail,
    place: entry.sheet
      ? t("{sheet}, line {line}", { sheet: entry.sheet, line: entry.line })
      : t("Line {line}", entry),
    fix: () => props.onAdd((list) => ({ ...withUnreadRow(list, entry), stale: true })),
  }));
  const refusals = refusalsOf(props.list);
  const refused = rows.flatMap(({ id, text }, at) => {
    const reason = refusals[id];
    if (!reason) return [];
    const place = t("Word {number}", { number: at + 1 });
    return { text, reason, place, fix: () => props.onShow(at, id) };
  });
  const items = [...unread, ...refused];
  if (items.length === 0) return null;
  const pages = Math.ceil(items.length / PAGE_ITEMS);
  const page = Math.min(wantedPage, pages - 1);
  return (
    <details id="create-left-out" class="problem create-left-out">
      <summary>
        {tn("1 entry left out", "{count} entries left out", { count: items.length })}
      </summary>
      <ul>
        {items.slice(page * PAGE_ITEMS, (page + 1) * PAGE_ITEMS).map((item) => (
          <li key={item.place + item.text}>
            <p>
              {item.place}: <bdi>{item.text}</bdi> <span class="muted">{say(item.reason)}</span>
            </p>
            <button
              type="button"
              class="link-button"
              aria-label={t("Fix {place}", { place: item.place })}
              onClick={item.fix}
            >
              {t("Fix")}
            </button>
          </li>
        ))}
      </ul>
      <Pager of="parts" count={pages} index={page} onTurn={setPage} />
    </details>
  );
}
