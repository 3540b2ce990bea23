import type { GameSet } from "@wordtangle/core";
import { listLike, type TableRow } from "@wordtangle/io/internal/results";
import type { HandedOut } from "@wordtangle/io/library";
import {
  type CsvLabels,
  hardestWords,
  missedEntries,
  type ResultTable,
  resultsCsv,
  tabulateResults,
} from "@wordtangle/io/results";
import type { HandedIn } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { DOWNLOAD_ICON, download } from "../../platform/download.ts";
import { fileStem } from "../../platform/files.ts";
import { library, libraryChanged } from "../../platform/library.ts";
import { navigate } from "../../platform/router.ts";
import { Icon } from "../../ui/icon.tsx";
import { sayError } from "../../ui/say.ts";
import { warn } from "../../ui/warnings.tsx";
import { interfaceLanguage, t, tn } from "../../ui/words.ts";
import { outcomeNames, titleOfSet } from "../set/wording.ts";
import { ClassTable } from "./class-table.tsx";
import { inbox } from "./inbox.ts";

const HARDEST_SHOWN = 8;

const complain = (error: unknown): void => warn(sayError(error));

/** In English the file is the same as the command line's. */
function csvLabels(): Partial<CsvLabels> {
  if (interfaceLanguage().startsWith("en")) return {};
  return {
    name: t("Pupil"),
    score: t("Score"),
    of: t("Out of|a column of the most points"),
    ...outcomeNames(),
  };
}

/** The results of one set: the table, the hardest words, and what can be made of them. */
export function SetResults({
  set,
  handedOut,
  onRemove,
}: {
  set: GameSet;
  handedOut: HandedOut;
  onRemove: () => void;
}): JSX.Element {
  const codes = handedOut.results.join("\n");
  const table = useMemo(() => tabulateResults(set, codes), [set, codes]);
  const [removed, setRemoved] = useState<{ name: string; results: HandedIn[] } | null>(null);
  const remove = ({ name, code }: TableRow): void => {
    onRemove();
    inbox
      .remove(handedOut, code)
      .then((results) => setRemoved({ name, results }), complain)
      .then(libraryChanged);
  };
  const bringBack = (): void => {
    setRemoved(null);
    inbox.bringBack(handedOut, removed!.results).catch(complain).then(libraryChanged);
  };
  const saveCsv = (): void => {
    download(`${fileStem(set.title)}-results.csv`, resultsCsv(table, csvLabels()), "text/csv");
  };
  const title = <bdi>{titleOfSet(set)}</bdi>;
  const count = table.pupils.length;
  return (
    <>
      {removed && (
        <div class="row" role="status">
          <p>{t("Removed {name}.", { name: removed.name })}</p>
          <button type="button" class="button" onClick={bringBack}>
            {t("Undo")}
          </button>
        </div>
      )}
      {count === 0 ? (
        <div class="card stack center">
          <h2>{title}</h2>
          <p>{t("Nobody has handed in this set yet.")}</p>
        </div>
      ) : (
        <>
          <div class="row results-heading">
            <h2>
              {title} <span class="muted">{tn("1 pupil", "{count} pupils", { count })}</span>
            </h2>
            <button type="button" class="button" onClick={saveCsv}>
              <Icon path={DOWNLOAD_ICON} />
              {t("Download CSV")}
            </button>
          </div>
          <ClassTable table={table} onRemove={remove} />
          <Hardest set={set} table={table} />
        </>
      )}
    </>
  );
}

function Hardest({ set, table }: { set: GameSet; table: ResultTable }): JSX.Element | null {
  const hardest = hardestWords(table).slice(0, HARDEST_SHOWN);
  const missed = missedEntries(table);
  // Such as a Thread's hidden word. Create suggests a clue, which the teacher must see first.
  const unclued = missed.filter(({ clue }) => !clue).map(({ text }) => text);
  const making = useRef(false);
  const practise = async (): Promise<void> => {
    if (making.current) return;
    making.current = true;
    try {
      const title = t("Missed words: {title}", {
        title: [...titleOfSet(set)].slice(0, 100).join(""),
      });
      const id = await library.add(listLike(set, title, missed));
      libraryChanged();
      navigate(`#/create/list/${id}${unclued.length > 0 ? "" : "/class"}`);
    } catch (error) {
      making.current = false;
      complain(error);
    }
  };
  if (hardest.length === 0) return null;
  const share = (count: number): { width: string } => ({
    width: `${(100 * count) / table.pupils.length}%`,
  });
  return (
    <section class="card stack hardest">
      <h2>{t("Hardest words")}</h2>
      <ol>
        {hardest.map(({ text, clue, missed, hinted }, at) => (
          <li key={at}>
            <p>
              <b>
                <bdi>{text}</bdi>
              </b>{" "}
              <bdi class="muted">{clue}</bdi>
            </p>
            <div aria-hidden="true">
              <i data-outcome="missed" style={share(missed)} />
              <i data-outcome="hinted" style={share(hinted)} />
            </div>
            <p class="muted">{t("Missed: {missed}. With a hint: {hinted}.", { missed, hinted })}</p>
          </li>
        ))}
      </ol>
      {missed.length > 0 && (
        <button type="button" class="button primary" onClick={practise}>
          {tn("New set of the missed word", "New set of the {count} missed words", {
            count: missed.length,
          })}
        </button>
      )}
      {unclued.length > 0 && (
        <p class="muted">
          {t("There is no clue for {words}, so the new list opens for you to write one.", {
            words: unclued.join(", "),
          })}
        </p>
      )}
    </section>
  );
}
