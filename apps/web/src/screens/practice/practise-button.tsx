import type { ListPart } from "@wordtangle/io/internal/library";
import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { libraryRoute } from "./routes.ts";

/** Starts practising a list of the library, or one of its weeks. It needs no games to be made. */
export function PractiseButton(props: {
  part: ListPart;
  class?: string;
  label?: string;
}): JSX.Element {
  return (
    <a class={props.class ?? "button"} href={libraryRoute(props.part)} aria-label={props.label}>
      <Icon name="steps" />
      {t("Practise")}
    </a>
  );
}
