import { groupsOf, isIn, matchingRows, refusalsOf } from "@wordtangle/io/internal/library";
import {
  type ListRow,
  type SavedList,
  withRowRemoved,
  withRowsAdded,
} from "@wordtangle/io/library";
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { TextField } from "../../ui/text-field.tsx";
import { t, tn } from "../../ui/words.ts";
import { AddPictures } from "./add-pictures.tsx";
import { viewOf } from "./game-views.tsx";
import { GroupRow } from "./group-row.tsx";
import { HowItWasRead } from "./how-it-was-read.tsx";
import { LeftOut } from "./left-out.tsx";
import { ADD_ICON } from "./list-tools.tsx";
import { edit } from "./open-lists.ts";
import { Pager } from "./pager.tsx";
import { Suggestions } from "./suggestions.tsx";
import type { Reader } from "./use-reading.ts";
import { WordRow } from "./word-row.tsx";
import "./word-table.css";

const PAGE_ROWS = 20;

type Field = "input" | "textarea";

/** The words and clues, to check and edit, a page at a time. */
export function WordTable(props: {
  list: SavedList;
  /** Only its words are listed, though a search looks through them all. */
  week: string | null;
  reader: Reader;
  /** The place of a row whose clue the author has asked to see. */
  checking?: { at: number };
}): JSX.Element {
  const { list, week, reader, checking } = props;
  const { rows, reading, keepsGrid, layout } = list;
  const isGrouped = useMemo(() => groupsOf(rows).length > 1, [rows]) && layout.byGroup;
  const refusals = useMemo(() => refusalsOf(list), [list]);
  const [search, setSearch] = useState("");
  // A page, or whichever page holds a row.
  const [opened, open] = useState<{ page: number } | { page?: never; toRow: number }>({ page: 0 });
  // A row that the author is sent to is listed, whatever its week.
  const [visited, setVisited] = useState<number>();
  const [focus, setFocus] = useState<{ id?: number; field?: Field }>();
  const table = useRef<HTMLTableElement>(null);

  // Not redone on each edit, or a row would vanish as soon as it was typed out of the search.
  const places = useMemo(() => {
    const found = search.trim() && new Set(matchingRows(rows, search));
    const isListed = (row: ListRow): boolean =>
      found ? found.has(row) : isIn(week, row) || row.id === visited;
    return [...rows.keys()].filter((at) => isListed(rows[at]!));
  }, [search, rows.length, reading, week, visited]);
  const pages = Math.max(1, Math.ceil(places.length / PAGE_ROWS));
  const wantedPage = opened.page ?? Math.floor(places.indexOf(opened.toRow) / PAGE_ROWS);
  const page = Math.max(0, Math.min(wantedPage, pages - 1));
  const setPage = (to: number): void => open({ page: to });
  const first = page * PAGE_ROWS;
  const shown = places.slice(first, first + PAGE_ROWS);

  useLayoutEffect(() => {
    if (!focus) return;
    const input = table.current!.querySelector<HTMLElement>(
      `[data-row="${focus.id}"] ${focus.field}`,
    );
    (input ?? table.current!).focus({ preventScroll: !input });
  }, [focus]);
  useLayoutEffect(() => {
    setPage(0);
    setVisited(undefined);
  }, [week]);
  const goTo = (at: number, id: number, field: Field = "input"): void => {
    setSearch("");
    open({ toRow: at });
    setVisited(id);
    setFocus({ id, field });
  };
  useLayoutEffect(
    () => checking && goTo(checking.at, rows[checking.at]!.id, "textarea"),
    [checking],
  );
  const add = (change: (list: SavedList) => SavedList): void =>
    edit((old) => {
      const next = change(old);
      const at = next.rows.findIndex((row, place) => row !== old.rows[place]);
      goTo(at, next.rows[at]!.id);
      return next;
    }, t("A word was added."));
  const addTo = (group: string | undefined): void =>
    add((old) => {
      const at = old.rows.findLastIndex((row) => row.group === group) + 1;
      return withRowsAdded(old, [{ text: "", clue: "", group }], at);
    });
  const remove = (at: number): void => {
    const { id, text } = rows[at]!;
    const word = [...text.trim()].slice(0, 40).join("");
    const what = word
      ? t("“{word}” was removed.", { word })
      : t("Word {number} was removed.", { number: at + 1 });
    edit((old) => ({ ...withRowRemoved(old, id), stale: true }), { what, offersUndo: true });
    // The table takes the focus, and not the next field, which would raise a phone's keyboard.
    setFocus({});
  };
  const showNextPage = (): void => {
    setPage(page + 1);
    table.current!.scrollIntoView();
    setFocus({});
  };

  return (
    <section class="card stack" aria-labelledby="create-words">
      <h2 id="create-words">{t("Words and clues")}</h2>
      {keepsGrid && (
        <p class="muted">
          {t(
            "This came ready made, so only its clues can be changed. To change its words, choose “{button}”.",
            { button: viewOf(layout).again(list.made!.games.length).label },
          )}
        </p>
      )}
      <HowItWasRead list={list} reader={reader} />
      <LeftOut list={list} onShow={goTo} onAdd={add} />
      <Suggestions list={list} week={week} onAccepted={() => setFocus({})} />
      <AddPictures list={list} />
      {(rows.length > PAGE_ROWS || search) && (
        <TextField
          search
          label={tn("Search 1 word", "Search {count} words", { count: rows.length })}
          value={search}
          onChange={(text) => {
            setSearch(text);
            setPage(0);
          }}
        />
      )}
      <Pager of="pages" count={pages} index={page} onTurn={setPage} />
      <table ref={table} class="create-table" tabIndex={-1} aria-labelledby="create-words">
        <thead class="eyebrow">
          <tr>
            <th scope="col">{t("No.|number")}</th>
            <th scope="col">{t("Word")}</th>
            <th scope="col">{t("Clue")}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {shown.map((at, order) => {
            const row = rows[at]!;
            const begins = order === 0 || rows[shown[order - 1]!]!.group !== row.group;
            return (
              <Fragment key={row.id}>
                {isGrouped && begins && (
                  <GroupRow group={row.group ?? ""} onAdd={() => addTo(row.group)} />
                )}
                <WordRow
                  list={list}
                  row={row}
                  number={at + 1}
                  refusal={refusals[row.id]}
                  onRemove={() => remove(at)}
                />
              </Fragment>
            );
          })}
        </tbody>
      </table>
      {search && shown.length === 0 && (
        <p class="muted center" role="status">
          {t("No word or clue matches.")}
        </p>
      )}
      <div class="row fill create-table-foot">
        {!keepsGrid && (
          <button type="button" class="button" onClick={() => addTo(week ?? rows.at(-1)?.group)}>
            <Icon path={ADD_ICON} />
            {t("Add a word")}
          </button>
        )}
        {page < pages - 1 && (
          <button type="button" class="button" onClick={showNextPage}>
            {t("More words")}
            <Icon name="next" />
          </button>
        )}
      </div>
    </section>
  );
}
