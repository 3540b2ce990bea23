import "../../ui/link-button.css";
import { type ClassBook, ownWork, unassign } from "@wordtangle/io/internal/results";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { library, libraryChanged } from "../../platform/library.ts";
import { navigate } from "../../platform/router.ts";
import { Page } from "../../ui/page.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t } from "../../ui/words.ts";
import { SetResults } from "../results/set-results.tsx";
import { Missing } from "./missing.tsx";
import { classRoute } from "./routes.ts";

/** One class's results for one assignment, word by word. */
export function AssignmentPage({ book, column }: { book: ClassBook; column: number }): JSX.Element {
  const { saved } = book;
  const work = useMemo(() => ownWork(book, column), [book, column]);
  const task = useTask();
  const takeOut = async (): Promise<void> => {
    await unassign(library, saved, work.id);
    navigate(classRoute(saved.id), { replace: true });
    libraryChanged();
  };
  return (
    <Page
      title={t("Results")}
      subtitle={saved.name}
      back={classRoute(saved.id)}
      class="wide stack results"
    >
      {book.assignments[column]!.handedIn > 0 && <Missing book={book} column={column} most={40} />}
      <SetResults
        set={work.sets[0]!}
        assignment={work}
        ofClass={{ ...saved, pupilsByCode: book.codes[column]! }}
      />
      <div class="row">
        <button type="button" class="tool" onClick={() => task.run(takeOut)}>
          {t("Take out of the markbook")}
        </button>
        <p class="muted">{t("Its results stay with its list.")}</p>
      </div>
      {task.problem}
    </Page>
  );
}
