import type { KeptPractice } from "@wordtangle/io/practice";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { linkTo } from "../../../platform/address.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { NameField } from "../../../ui/name-field.tsx";
import { useTask } from "../../../ui/use-task.tsx";
import { t } from "../../../ui/words.ts";
import { CopyBox } from "../../share/copy-box.tsx";
import { QrCode } from "../../share/qr-code.tsx";

/** How many words are known, as a code for a teacher. A learner with no name is asked for one. */
export default function HandIn(props: { practice: KeptPractice; onClose(): void }): JSX.Element {
  const { practice, onClose } = props;
  const [code, setCode] = useState(() => practice.learner && practice.resultCode());
  const [{ known, of }] = useState(() => practice.overview());
  const field = useRef<HTMLInputElement>(null);
  const task = useTask();
  const sign = (event: Event): void => {
    event.preventDefault();
    task.run(async () => setCode(practice.resultCode(field.current!.value)));
  };
  const link = linkTo(`#/r/${code}`);
  return (
    <Dialog title={t("Known: {known} of {words}", { known, words: of })} onClose={onClose}>
      {code ? (
        <>
          <p>{t("Show this to your teacher, or copy the code and send it.")}</p>
          <QrCode text={link} label={t("QR code of your result")} />
          <CopyBox label={t("Your code")} text={code} action={t("Copy code")} link={link} />
        </>
      ) : (
        <form class="stack" onSubmit={sign}>
          <NameField field={field} label={t("What is your name?")} />
          {task.problem}
          <button type="submit" class="button primary">
            {t("Get the code")}
          </button>
        </form>
      )}
      <button type="button" class="button" onClick={onClose}>
        {t("Close")}
      </button>
    </Dialog>
  );
}
