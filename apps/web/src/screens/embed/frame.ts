import { PAGE_SHOWN } from "../../ui/page.tsx";

/** The height that a board is given to fill, in rem. */
const STAGE = 37.5;
/** A column up to this wide gets a frame as tall, or it would be laid out as a phone on its side. */
const UPRIGHT = 44;

/**
 * Posts to the page that embeds this one. A frame's parent never changes, and any site may be one,
 * so no origin is named; nothing posted names a player. The frame itself listens to no messages.
 */
export function tellHost(type: "start" | "progress" | "finish" | "resize", detail: object): void {
  if (parent !== window) parent.postMessage({ source: "wordtangle", type, detail }, "*");
}

/** Stops our screens, which were written for a whole page, from taking the host's focus or scroll. */
export function leaveHostInControl(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (!document.hasFocus()) return;
    // Only a board that is too large for its frame has to follow the focus.
    const preventScroll = options?.preventScroll || !this.closest("[data-scrolls]");
    focus.call(this, { ...options, preventScroll });
  };
  // A click anywhere in the frame gives the keys to its board.
  addEventListener("click", () => {
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>(".play[tabindex]")?.focus();
  });
  // Until the reader has tapped the game, a swipe across its board scrolls the article.
  const notePanning = (): void =>
    void document.documentElement.toggleAttribute("data-pans", !document.hasFocus());
  for (const type of ["focus", "blur"]) addEventListener(type, notePanning);
  notePanning();
}

/**
 * Tells the host how tall the frame should be. A board's layout depends on that height, so on one
 * screen and at one width it only ever grows: otherwise the two could chase each other for ever.
 */
export function reportHeight(): void {
  const root = document.documentElement;
  let [width, height] = [0, 0];
  const ask = (wanted: number): void => {
    if (wanted !== height) tellHost("resize", { height: wanted });
    height = wanted;
  };
  const measure = (): void => {
    const problem = document.querySelector<HTMLElement>(".embed-problem");
    if (problem) {
      ask(problem.offsetHeight);
      return;
    }
    const needed = Math.ceil(document.body.getBoundingClientRect().height);
    if (width !== innerWidth) {
      width = innerWidth;
      const rem = Number.parseFloat(getComputedStyle(root).fontSize);
      ask(Math.max(Math.ceil(STAGE * rem), width <= UPRIGHT * rem ? width + 1 : 0));
    }
    if (needed > innerHeight + 1) ask(Math.max(needed, height));
  };
  new ResizeObserver(measure).observe(document.body);
  addEventListener(PAGE_SHOWN, () => {
    width = 0;
    measure();
  });
}
