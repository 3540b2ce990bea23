import { COPY_ICON } from "./icons.ts";
import "../../ui/fields.css";
import "./hand-over.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { LINK_ICON } from "./copied-links.tsx";
import { copyAnywhere } from "./copy-anywhere.ts";

/** Text in a box, and a button that copies it, over plain http too. */
export function CopyBox(props: {
  label: string;
  text: string;
  action: string;
  /** The same as a link, which gets a button of its own. */
  link?: string;
}): JSX.Element {
  const { text, link } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ of: string; wanted: string; copied: boolean }>();
  const tried = last?.of === text ? last : undefined;
  const copy = async (wanted: string): Promise<void> => {
    const copied = await copyAnywhere(wanted);
    if (!copied) {
      box.current!.value = wanted;
      box.current!.focus();
      box.current!.setSelectionRange(0, wanted.length);
    }
    setLast({ of: text, wanted, copied });
  };
  return (
    <div class="copy-box">
      <label class="field">
        {props.label}
        <textarea
          ref={box}
          readOnly
          dir="ltr"
          rows={2}
          value={tried?.copied === false ? tried.wanted : text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <div class="row fill">
        <button type="button" class="button primary" onClick={() => copy(text)}>
          <Icon path={COPY_ICON} />
          {props.action}
        </button>
        {link && (
          <button type="button" class="button" onClick={() => copy(link)}>
            <Icon path={LINK_ICON} />
            {t("Copy link")}
          </button>
        )}
      </div>
      <p role="status" class={tried?.copied ? "copied" : undefined}>
        {tried && (tried.copied ? t("Copied.") : t("Copy the selected text in the box."))}
      </p>
    </div>
  );
}
