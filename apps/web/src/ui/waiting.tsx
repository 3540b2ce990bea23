import type { JSX } from "preact";
import { Page, type PageProps } from "./page.tsx";
import { t } from "./words.ts";
import "./waiting.css";

/** A screen to look at while a game is got ready. It stays blank for waits too short to matter. */
export function Waiting({ back, children }: Pick<PageProps, "back" | "children">): JSX.Element {
  return (
    <Page title={t("WordTangle")} back={back}>
      <p class="waiting muted center" role="status">
        {children}
      </p>
    </Page>
  );
}
