import "./session.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useCurrent } from "../../../platform/changes.ts";
import { ErrorPage } from "../../../ui/page.tsx";
import { sayError } from "../../../ui/say.ts";
import { useAsync } from "../../../ui/use-async.ts";
import { Waiting } from "../../../ui/waiting.tsx";
import { t } from "../../../ui/words.ts";
import { openPractice } from "../opening.ts";
import { Session } from "./session.tsx";

/** Today's session of one practice. It is opened again when another tab or the calendar moves on. */
export default function SessionScreen({ id }: { id: string }): JSX.Element {
  const [openings, reopen] = useState(0);
  const opening = useMemo(() => openPractice(id), [openings]);
  const { value, error } = useAsync(async () => ({ practice: await opening, openings }), [opening]);
  useCurrent(async () => {
    // An opening that is under way may have read the log just before the other tab's last move.
    const practice = value && (await opening);
    if (practice && (await practice.save()) && practice.isOutdated()) reopen(openings + 1);
  });
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!value) return <Waiting>{t("Opening the list…")}</Waiting>;
  return <Session key={value.openings} practice={value.practice} />;
}
