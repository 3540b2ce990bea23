import "../results/results.css";
import "./classes.css";
import "./scan.css";
import { type ClassBook, readClassBook } from "@wordtangle/io/internal/results";
import { type HandedOut, isListId } from "@wordtangle/io/library";
import { findResults } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { library } from "../../platform/library.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { t } from "../../ui/words.ts";
import { type FiledCodes, fileResults } from "../results/inbox.ts";
import { Report } from "../results/report.tsx";
import { resultsRoute } from "../results/results-link.tsx";
import { titleOfSet } from "../set/wording.ts";
import { Doubts } from "./doubts.tsx";
import { Names } from "./names.tsx";
import { classRoute } from "./routes.ts";
import { Viewfinder } from "./viewfinder.tsx";

/** More pupils than file past one camera. */
const MOST_TICKS = 200;

/** #/scan, #/scan/class/ID and #/scan/list/ID: takes in results from the camera, one after another. */
export default function ScanScreen({ args: [from, id] }: ScreenProps): JSX.Element {
  const classId = from === "class" ? id : undefined;
  const listId = from === "list" && isListId(id) ? id : undefined;
  const { value: book } = useCurrent(async () =>
    classId ? readClassBook(library, classId) : null,
  );
  const [last, setLast] = useState<{ filed: FiledCodes; names: string[] }>();
  const [scanned, setScanned] = useState<readonly string[]>([]);
  const [handedOut, setHandedOut] = useState<HandedOut>();
  // The camera reads a code many times while it is held up.
  const inSight = useRef("");
  const take = async (text: string): Promise<void> => {
    if (text === inSight.current) return;
    const filed = await fileResults(text, { listId, classId });
    inSight.current = text;
    const removed = filed.sets.flatMap((set) => set.removed.map(({ code }) => code));
    const taken = findResults(text).results.filter(({ code }) => !removed.includes(code));
    const names = taken.map(({ name }) => name);
    setLast({ filed, names });
    setScanned((earlier) => [...new Set([...names, ...earlier])]);
    setHandedOut((earlier) => filed.sets[0]?.handedOut ?? earlier);
  };
  const table = handedOut ? resultsRoute(handedOut) : `#/results/${listId ?? ""}`;
  const back = classId ? classRoute(classId) : table;
  const column = book?.work.findIndex((work) =>
    work.handedOut.some(({ code }) => code === handedOut?.code),
  );
  // A name is enough, unless the result was left out or belongs somewhere else.
  const wentIn = last?.names.length && last.filed.foreign.length === 0 && column !== -1;
  return (
    <Page title={t("Scan")} subtitle={book?.saved.name} back={back} class="wide scan">
      <div class="stack">
        <Viewfinder onText={take} />
        <div class="filed" role="status">
          {!last && <p class="muted center">{t("Show each pupil’s QR code to the camera.")}</p>}
          {last && wentIn ? (
            <p class="scanned" key={inSight.current}>
              <Icon name="check" /> <Names names={last.names} most={3} />
            </p>
          ) : (
            last && <Report filed={last.filed} shown={[]} />
          )}
        </div>
      </div>
      <div class="stack">
        {book && <Doubts book={book} />}
        {book?.work.length ? (
          <ClassTicks book={book} column={column! < 0 ? book.work.length - 1 : column!} />
        ) : (
          <Ticks pupils={scanned.map((name) => [name, true])} />
        )}
        <a class="button primary" href={back}>
          {t("Done")}
        </a>
      </div>
    </Page>
  );
}

/** Pupils see this screen, so it avoids the markbook's heading, which may list the answers. */
function ClassTicks({ book, column }: { book: ClassBook; column: number }): JSX.Element {
  const [done, pupils] = [book.assignments[column]!.handedIn, book.pupils.length];
  return (
    <>
      <h2>
        <bdi>{titleOfSet(book.work[column]!.sets[0]!)}</bdi>{" "}
        <span class="muted">{t("{done} of {pupils} in|handed in", { done, pupils })}</span>
      </h2>
      <Ticks pupils={book.pupils.map(({ name, sets }) => [name, sets[column] !== null])} />
    </>
  );
}

function Ticks({ pupils }: { pupils: [name: string, isIn: boolean][] }): JSX.Element {
  return (
    <ul class="ticks">
      {pupils.slice(0, MOST_TICKS).map(([name, isIn]) => (
        <li key={name} class={isIn ? "in" : undefined}>
          <span role="img" aria-label={isIn ? t("Handed in") : t("Not handed in")}>
            {isIn && <Icon name="check" />}
          </span>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
