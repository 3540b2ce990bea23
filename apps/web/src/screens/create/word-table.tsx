import { counted } from "@wordtangle/core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { ColumnPickers, Notes } from "./columns.tsx";
import { clueOf, type Draft, withRow } from "./draft.ts";
import { edit } from "./draft-store.ts";
import { LeftOut } from "./left-out.tsx";
import { ListFormFields } from "./list-form.tsx";
import { Pager } from "./pager.tsx";
import type { Reader } from "./use-reading.ts";
import { WordRow } from "./word-row.tsx";
import "./word-table.css";

const PAGE_ROWS = 20;

type Field = "input" | "textarea";

/** The words and clues, to check and edit, a page at a time. */
export function WordTable(props: {
  draft: Draft;
  reader: Reader;
  /** The place of a row whose clue the author has asked to see. */
  checking?: { at: number };
}): JSX.Element {
  const { draft, reader, checking } = props;
  const { rows, made, keepsGrid } = draft;
  const { reading, source } = draft.list!;
  const [search, setSearch] = useState("");
  const [wantedPage, setPage] = useState(0);
  const [focus, setFocus] = useState<{ id?: number; field?: Field }>();
  const table = useRef<HTMLTableElement>(null);

  // Not redone on each edit, or a row would vanish as soon as it was typed out of the search.
  const places = useMemo(() => {
    const wanted = search.trim().toLowerCase();
    return [...rows.keys()].filter(
      (at) => !wanted || `${rows[at]!.text}\n${clueOf(rows[at]!)}`.toLowerCase().includes(wanted),
    );
  }, [search, rows.length, reading]);
  const pages = Math.max(1, Math.ceil(places.length / PAGE_ROWS));
  const page = Math.min(wantedPage, pages - 1);
  const first = page * PAGE_ROWS;
  const shown = places.slice(first, first + PAGE_ROWS);

  useLayoutEffect(() => {
    if (!focus) return;
    const input = table.current!.querySelector<HTMLElement>(
      `[data-row="${focus.id}"] ${focus.field}`,
    );
    (input ?? table.current!).focus({ preventScroll: !input });
  }, [focus]);
  const goTo = (at: number, id: number, field: Field = "input"): void => {
    setSearch("");
    setPage(Math.floor(at / PAGE_ROWS));
    setFocus({ id, field });
  };
  useLayoutEffect(
    () => checking && goTo(checking.at, rows[checking.at]!.id, "textarea"),
    [checking],
  );
  const add = (change: (draft: Draft) => Draft): void =>
    edit((old) => {
      const next = change(old);
      goTo(next.rows.length - 1, next.rows.at(-1)!.id);
      return next;
    });
  const remove = (at: number): void => {
    const rest = rows.toSpliced(at, 1);
    edit((old) => ({ ...old, rows: rest, stale: true }), `Word ${at + 1} was removed.`);
    // The table takes the focus, and not the next field, which would raise a phone's keyboard.
    setFocus({});
  };
  const readOn = (): void => {
    setPage(page + 1);
    table.current!.scrollIntoView();
    setFocus({});
  };

  return (
    <section class="card stack create-words" aria-labelledby="create-words">
      <h2 id="create-words">Words and clues</h2>
      {keepsGrid && (
        <p class="muted">
          The grid from <bdi>{source.name}</bdi> is kept, so only its clues can be changed. Choose
          “New grid” to change its words.
        </p>
      )}
      {reading.columns.length > 1 && <ColumnPickers reading={reading} reader={reader} />}
      <Notes notes={reading.notes} />
      {reading.columns.length > 0 && (
        <ListFormFields form={source.form} onChange={reader.pickForm} />
      )}
      <LeftOut draft={draft} onShow={goTo} onAdd={add} />
      {(rows.length > PAGE_ROWS || search) && (
        <label class="field">
          Search {counted(rows.length, "word")}
          <input
            type="search"
            value={search}
            onInput={({ currentTarget }) => {
              setSearch(currentTarget.value);
              setPage(0);
            }}
          />
        </label>
      )}
      <Pager noun="page" count={pages} index={page} onTurn={setPage} />
      <table ref={table} class="create-table" tabIndex={-1} aria-labelledby="create-words">
        <thead class="eyebrow">
          <tr>
            <th scope="col">No.</th>
            <th scope="col">Word</th>
            <th scope="col">Clue</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {shown.map((at) => (
            <WordRow
              key={rows[at]!.id}
              row={rows[at]!}
              number={at + 1}
              refusal={made?.refused[rows[at]!.id]}
              onRemove={keepsGrid ? null : () => remove(at)}
            />
          ))}
        </tbody>
      </table>
      {search && shown.length === 0 && (
        <p class="muted center" role="status">
          No word or clue matches.
        </p>
      )}
      <div class="row fill create-table-foot">
        {!keepsGrid && (
          <button type="button" class="button" onClick={() => add(withRow)}>
            <Icon path="M12 5v14M5 12h14" />
            Add a word
          </button>
        )}
        {page < pages - 1 && (
          <button type="button" class="button" onClick={readOn}>
            More words
            <Icon name="next" />
          </button>
        )}
      </div>
    </section>
  );
}
