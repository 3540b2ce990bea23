import "./classes.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { library } from "../../platform/library.ts";
import { navigate } from "../../platform/router.ts";
import { Icon } from "../../ui/icon.tsx";
import { ErrorPage, Page } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { t, tn } from "../../ui/words.ts";
import { NotKeeping } from "../library/backing-up.tsx";
import { RegisterDialog } from "./register-dialog.tsx";
import { classRoute } from "./routes.ts";

/** #/classes: the teacher's classes, each leading to its markbook. */
export default function ClassesScreen(): JSX.Element | null {
  const { value: classes, error } = useCurrent(() => library.classes.all());
  const [adding, setAdding] = useState(false);
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!classes) return null;
  return (
    <Page title={t("My classes")} back="#/teachers">
      <NotKeeping />
      {classes.length === 0 ? (
        <p class="card center">
          {t("Paste a register, and see every pupil’s marks and missing work in one table.")}
        </p>
      ) : (
        <ul class="card class-list">
          {classes.map(({ id, name, pupils }) => (
            <li key={id}>
              <a href={classRoute(id)}>
                <bdi>{name}</bdi>{" "}
                <span class="muted">
                  {tn("1 pupil", "{count} pupils", { count: pupils.length })}
                </span>
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ul>
      )}
      <button type="button" class="button primary" onClick={() => setAdding(true)}>
        <Icon path="M12 5v14M5 12h14" />
        {t("New class")}
      </button>
      <p class="muted center">
        {t("Classes are only in this browser, and in the backup of My lists.")}
      </p>
      {adding && (
        <RegisterDialog
          onSaved={(id) => navigate(classRoute(id))}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}
