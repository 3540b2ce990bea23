import "./projector.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { remember } from "../../platform/router.ts";
import { hush } from "../../platform/speech.ts";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { useWindowEvents } from "../../ui/use-window-events.ts";
import { t } from "../../ui/words.ts";
import { FullScreen } from "./full-screen.tsx";

/** A presenter's clicker sends the page keys. */
const STEPS: Readonly<Record<string, number>> = {
  " ": 1,
  ArrowRight: 1,
  PageDown: 1,
  ArrowLeft: -1,
  PageUp: -1,
};

/** A whiteboard that goes through some words by its buttons, the keys or a clicker. */
export function Slides(props: {
  title: string;
  back?: string;
  words: number;
  tools?: (at: number) => JSX.Element;
  slide: (at: number, answered: boolean) => JSX.Element;
  /** Further controls, after those that step. */
  children?: ComponentChildren;
}): JSX.Element {
  // Each word takes two steps: it is asked, and then answered.
  const lastStep = 2 * props.words - 1;
  const within = (wanted: number): number => Math.max(0, Math.min(lastStep, wanted));
  const [step, setStep] = useState(within(history.state?.step ?? 0));
  const go = (by: number): void => setStep((last) => within(last + by));
  useLayoutEffect(() => {
    remember({ step });
    return hush;
  }, [step]);
  useWindowEvents(["keydown"], (event: KeyboardEvent) => {
    const { key, target } = event;
    const taken = (target as Element).closest?.(key === " " ? "button,dialog" : "dialog");
    if (!STEPS[key] || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A held key would give away one answer after another.
    if (!event.repeat) go(STEPS[key]);
  });
  // A clicked button takes no focus, so Space goes on. One reached by Tab is still pressed by it.
  useWindowEvents(["mousedown"], (event: MouseEvent) => {
    const clicked = event.target as Element;
    if (!clicked.closest("button") || clicked.closest("dialog")) return;
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  });

  const at = Math.floor(step / 2);
  const answered = step % 2 === 1;
  const tools = (
    <>
      {props.tools?.(at)}
      <FullScreen />
    </>
  );
  return (
    <Page title={props.title} back={props.back} class="projector" tools={tools}>
      {props.slide(at, answered)}
      <div class="row projector-controls">
        <button type="button" class="button" aria-disabled={step === 0} onClick={() => go(-1)}>
          <Icon name="back" />
          {t("Back")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => go(step === lastStep ? -lastStep : 1)}
        >
          {step === lastStep ? t("Start again") : answered ? t("Next word") : t("Show the answer")}
        </button>
        {props.children}
      </div>
    </Page>
  );
}
