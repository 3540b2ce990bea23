import { matchingLists } from "@wordtangle/io/internal/library";
import { newListId } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { askToKeepSaves } from "../../platform/lasting-storage.ts";
import { library, libraryChanged } from "../../platform/library.ts";
import { navigate } from "../../platform/router.ts";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { Problem } from "../../ui/problem.tsx";
import { sayError } from "../../ui/say.ts";
import { TextField } from "../../ui/text-field.tsx";
import { UndoBar } from "../../ui/undo-bar.tsx";
import { t, tn } from "../../ui/words.ts";
import { BackingUp, NotKeeping } from "./backing-up.tsx";
import { DeletedLists } from "./deleted-lists.tsx";
import { type Act, ListItem, type Undo } from "./list-item.tsx";
import "./library.css";

const PAGE_LISTS = 30;
const SEARCH_FROM = 5;

async function readLibrary() {
  await library.eraseOld();
  const [all, sets] = await Promise.all([library.lists({ deleted: true }), library.allSets()]);
  const setsOf = (id: string) => sets.filter(({ listId }) => listId === id);
  // A paste box that was typed in and emptied again is no list.
  const lists = all.filter(
    ({ id, title, words, clues, fault }) =>
      title || words.length + clues.length > 0 || fault || setsOf(id).length > 0,
  );
  return {
    classes: await library.classes.all(),
    practice: (await library.practiceCodes.all()).length,
    lists: lists.filter(({ deletedAt }) => deletedAt === undefined),
    deleted: lists.filter(({ deletedAt }) => deletedAt !== undefined),
    setsOf,
  };
}

/** #/library: every list that was made in Create. */
export default function LibraryScreen(): JSX.Element {
  const { value, error } = useCurrent(readLibrary);
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE_LISTS);
  const [undos, setUndos] = useState<Undo[]>([]);
  const [failure, setFailure] = useState<unknown>();
  const listed = useRef<HTMLElement>(null);
  const { lists = [], deleted = [], setsOf } = value ?? {};
  useEffect(() => void (lists.length > 0 && askToKeepSaves()), [lists.length > 0]);

  const run = async (work: () => Promise<unknown>): Promise<void> => {
    setFailure(undefined);
    await work().catch(setFailure);
    libraryChanged();
    // What had the focus may have gone.
    listed.current?.focus({ preventScroll: true });
  };
  const act: Act = (work, undo) => {
    setUndos(undo ? [...undos, undo] : []);
    run(work);
  };
  const undo = (): void => {
    setUndos(undos.slice(0, -1));
    run(undos.at(-1)!.run);
  };
  const found = matchingLists(lists, search);
  const problem = error ?? failure;
  return (
    <Page title={t("My lists")} back="#/teachers" class="narrow stack library">
      <NotKeeping />
      <Problem>{problem !== undefined && sayError(problem)}</Problem>
      <button
        type="button"
        class="button primary"
        onClick={() => navigate(`#/create/list/${newListId()}`)}
      >
        <Icon path="M12 5v14M5 12h14" />
        {t("New list")}
      </button>
      {value && (
        <>
          <section
            ref={listed}
            class="card stack library-shelf"
            aria-label={t("Lists")}
            tabIndex={-1}
          >
            {(lists.length >= SEARCH_FROM || search) && (
              <TextField
                search
                label={tn("Search 1 list", "Search {count} lists", { count: lists.length })}
                placeholder={t("A title, a word or a clue")}
                value={search}
                onChange={setSearch}
              />
            )}
            <ul>
              {found.slice(0, shown).map((list) => (
                <ListItem key={list.id} list={list} sets={setsOf!(list.id)} act={act} />
              ))}
            </ul>
            <p class="muted center" role="status">
              {lists.length === 0 && t("Every list that you make in Create is kept here.")}
              {lists.length > 0 && found.length === 0 && t("No list matches.")}
            </p>
            {found.length > shown && (
              <button type="button" class="button" onClick={() => setShown(shown * 2)}>
                {t("More lists")}
              </button>
            )}
          </section>
          <DeletedLists lists={deleted} classes={value.classes} act={act} />
          <BackingUp lists={lists.length} others={value.classes.length + value.practice} />
        </>
      )}
      <UndoBar what={undos.at(-1)?.what} onUndo={undo} onDismiss={() => setUndos([])} />
    </Page>
  );
}
