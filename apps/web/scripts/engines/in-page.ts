// Each of these is sent to the page as text, so it can use nothing else in this file.

/** The middle of the first match that holds the text, once it is uncovered and at rest. */
export async function pointOf(
  selector: string,
  text: string,
): Promise<{ x: number; y: number } | null> {
  const middleOf = (element: Element) => {
    const box = element.getBoundingClientRect();
    return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  };
  for (const element of document.querySelectorAll(selector)) {
    const holdsText = element.textContent.toLowerCase().includes(text.toLowerCase());
    if (!holdsText || !element.checkVisibility()) continue;
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    const before = middleOf(element);
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const { x, y } = middleOf(element);
    const isAtRest = x === before.x && y === before.y;
    if (isAtRest && element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Whether every picture has come, and every animation that has an end has reached it. */
export async function isStill(): Promise<boolean> {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const isMoving = ({ playState, effect }: Animation) =>
    playState === "running" && effect?.getComputedTiming().endTime !== Infinity;
  return (
    !document.getAnimations().some(isMoving) && [...document.images].every((each) => each.complete)
  );
}

/** What runs off the page's side, and which texts, pictures and controls lie on each other. */
export function layoutFaults(): string[] {
  type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  // A radio button is spread over its label on purpose, so the label stands for it.
  const solid =
    "a.button, a.card, button, label, input:not([type=radio]), select, textarea, img, svg, table";
  const parts: { node: Node; name: string; box: Box }[] = [];

  const addLines = (node: Text, shown: Box) => {
    const range = new Range();
    range.selectNodeContents(node);
    // A font's box may be taller than its line, so only the height of its letters counts.
    const reach = 0.4 * parseFloat(getComputedStyle(node.parentElement!).fontSize);
    for (const { left, right, y, height } of range.getClientRects()) {
      const line = { left, right, top: y + height / 2 - reach, bottom: y + height / 2 + reach };
      parts.push({ node, name: JSON.stringify(node.data), box: common(line, shown) });
    }
  };
  /** `shown` is what the scrolling and clipping boxes round an element leave of the page. */
  const add = (element: Element, shown: Box) => {
    const { display, visibility, opacity, overflowX } = getComputedStyle(element);
    if (display === "none" || visibility === "hidden" || opacity === "0") return;
    const box = common(element.getBoundingClientRect(), shown);
    // A board's ribbon is drawn under its tiles.
    if (element.matches(solid) && !element.matches(".board > svg")) {
      parts.push({ node: element, name: element.outerHTML.slice(0, 80), box });
    }
    if (element.matches("svg, select, textarea")) return;
    const inside = overflowX === "visible" ? shown : box;
    const isFolded = element.matches("details:not([open])");
    for (const child of isFolded ? [element.firstElementChild] : element.childNodes) {
      if (child instanceof Element) add(child, inside);
      else if (child instanceof Text && child.data.trim()) addLines(child, inside);
    }
  };
  const everywhere = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
  add(document.querySelector("dialog[open]") ?? document.body, everywhere);

  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide.`] : [];
  for (const [at, a] of parts.entries()) {
    for (const b of parts.slice(at + 1)) {
      const { left, right, top, bottom } = common(a.box, b.box);
      if (right - left > 2 && bottom - top > 2 && !a.node.contains(b.node)) {
        faults.push(`${a.name} overlaps ${b.name}`);
      }
    }
  }
  return faults;
}

/** The file that the page last offered to save, as a data address. */
export function takeSaved(): Promise<string> | null {
  const blob = Reflect.get(window, "saved");
  Reflect.deleteProperty(window, "saved");
  if (!blob) return null;
  return new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.readAsDataURL(blob);
  });
}
