import { embedHtml } from "@wordtangle/io";
import { createPortal, type JSX } from "preact";
import { useState } from "preact/hooks";
import { linksStayHere, linkTo } from "../../platform/address.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Problem } from "../../ui/problem.tsx";
import { sayError } from "../../ui/say.ts";
import { TextField } from "../../ui/text-field.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";
import { CopyBox } from "./copy-box.tsx";

/** HTML that puts a game, a set or a daily in another site's page. */
export default function EmbedDialog(props: {
  /** Gives a share code, a set's code or `daily/KIND/DATE`. It may throw an `InputError`. */
  puzzle: () => string;
  title: string;
  lantern?: boolean;
  onClose: () => void;
}): JSX.Element {
  const [form, setForm] = useState<"element" | "iframe">("element");
  const [byline, setByline] = useState("");
  const { value: puzzle, error } = useAsync(async () => props.puzzle(), []);
  const html =
    puzzle &&
    embedHtml(puzzle, linkTo(""), {
      label: props.title || undefined,
      byline,
      lantern: props.lantern,
    });
  return createPortal(
    <Dialog title={t("Embed in a web page")} onClose={props.onClose}>
      <Choice
        label={t("Kind of HTML")}
        options={["element", "iframe"]}
        names={{ element: t("With a script"), iframe: t("Plain frame") }}
        hint={
          form === "element"
            ? t("The puzzle sizes itself to fit the page.")
            : t("For sites that remove scripts. The height is fixed.")
        }
        value={form}
        onChange={setForm}
      />
      <TextField
        label={t("Byline (optional)")}
        maxLength={200}
        value={byline}
        onChange={setByline}
      />
      {html && <CopyBox label={t("HTML to paste")} text={html[form]} action={t("Copy HTML")} />}
      {linksStayHere() && (
        <p class="problem">
          {t("WordTangle is running on this computer, so this HTML works only here.")}
        </p>
      )}
      <Problem>{error && sayError(error)}</Problem>
      <button type="button" class="button" onClick={props.onClose}>
        {t("Done")}
      </button>
    </Dialog>,
    document.body,
  );
}
