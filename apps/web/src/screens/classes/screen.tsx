import "../results/results.css";
import "./classes.css";
import { pupilToken, readClassBook } from "@wordtangle/io/internal/results";
import type { JSX } from "preact";
import { useCurrent } from "../../platform/changes.ts";
import { library } from "../../platform/library.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { Waiting } from "../../ui/waiting.tsx";
import { t } from "../../ui/words.ts";
import { AssignmentPage } from "./assignment-page.tsx";
import { MarkbookPage } from "./markbook-page.tsx";
import { PupilPage } from "./pupil-page.tsx";

/** #/class/ID: a markbook. Under it are /pupil/TOKEN and /set/ASSIGNMENT. */
export default function ClassScreen({ args: [id = "", part, which] }: ScreenProps): JSX.Element {
  const { value: book, error } = useCurrent(() => readClassBook(library, id), [id]);
  if (error) return <ErrorPage message={sayError(error)} />;
  if (book === null) return <ErrorPage message={t("That class is not in this browser.")} />;
  if (!book) return <Waiting back="#/classes">{t("Opening the markbook…")}</Waiting>;
  const pupil = part === "pupil" && book.pupils.find(({ name }) => pupilToken(name) === which);
  if (pupil) return <PupilPage book={book} pupil={pupil} />;
  const column = part === "set" ? book.work.findIndex((each) => each.id === which) : -1;
  return column < 0 ? <MarkbookPage book={book} /> : <AssignmentPage book={book} column={column} />;
}
