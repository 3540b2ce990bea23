import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { focusSoon } from "./focus-soon.ts";
import { IconButton } from "./icon.tsx";
import { sharedValue } from "./shared-value.ts";
import { t } from "./words.ts";

/** The address that the player came from. The router sets it before it draws a screen. */
export const wayBack = sharedValue("#/");

/** The window hears this once a page has been drawn. */
export const PAGE_SHOWN = "wordtangle-page-shown";

/** What every screen shows around its content. */
export interface PageProps {
  readonly title: string;
  readonly subtitle?: string;
  /** Where the arrow leads: an address, an action, or `null` for none. The default is `wayBack`. */
  readonly back?: string | (() => void) | null;
  /** Icon buttons at the right of the title. */
  readonly tools?: ComponentChildren;
  /** Replaces the default of `narrow stack` on the main element; `wide stack` is the other. */
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** Names the tab, and moves the focus to the heading so that a screen reader says where it is. */
export function useHeading(title: string): { current: HTMLHeadingElement | null } {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title === "WordTangle" ? title : `${title} · WordTangle`;
    scrollTo(0, 0);
    focusSoon(heading);
  }, [title]);
  return heading;
}

/** A screen: a title bar and the main content. */
export function Page(props: PageProps): JSX.Element {
  const { title, subtitle, back = wayBack.get(), tools } = props;
  useEffect(() => void dispatchEvent(new Event(PAGE_SHOWN)), []);
  const heading = useHeading(title);
  const bar = useMemo(() => {
    const leave = typeof back === "string" ? { href: back } : back && { onClick: back };
    return (
      <header class="bar">
        <div>
          {leave && (
            <IconButton icon="back" label={back === "#/" ? t("Home") : t("Back")} {...leave} />
          )}
        </div>
        <div class="bar-title">
          <h1 ref={heading} tabIndex={-1} dir="auto">
            {title}
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        <div>{tools}</div>
      </header>
    );
  }, [title, subtitle, back, tools]);
  return (
    <>
      {bar}
      <main class={props.class ?? "narrow stack"}>{props.children}</main>
    </>
  );
}

/** A screen that says why the one asked for cannot be shown. */
export function ErrorPage({ message }: { message: string }): JSX.Element {
  return (
    <Page title={t("In a tangle")}>
      <div class="card stack center">
        <p role="alert">{message}</p>
        <a class="button primary" href="#/">
          {t("Today’s puzzles")}
        </a>
      </div>
    </Page>
  );
}
