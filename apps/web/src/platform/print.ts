import type { GamePuzzle } from "@wordtangle/core";
import {
  layOutPicture,
  layOutWorksheets,
  type Measure,
  type Page,
  type PictureOptions,
  pageToSvg,
  type SheetOptions,
} from "@wordtangle/io/pages";
import { DOUBLE_TAP } from "../ui/slips.ts";
import { fontFor, pageToPng } from "./print-png.ts";
import "./print.css";

// Browsers round the widths of small text.
const MEASURED_SIZE = 100;

let removeEarlierPages: (() => void) | undefined;

/** Measures with this device's own fonts, so whatever it can show is laid out rightly. */
function deviceMeasure(): Measure {
  const context = document.createElement("canvas").getContext("2d")!;
  return (text, bold) => {
    context.font = fontFor(MEASURED_SIZE, bold);
    return context.measureText(text).width / MEASURED_SIZE;
  };
}

function elementOf(page: Page): SVGSVGElement {
  const { documentElement } = new DOMParser().parseFromString(pageToSvg(page), "image/svg+xml");
  return document.importNode(documentElement as Element as SVGSVGElement, true);
}

/** The pages that `printWorksheets` would print, to show on a screen. CSS may give them any width. */
export async function previewWorksheets(
  puzzles: readonly GamePuzzle[],
  options: SheetOptions = {},
): Promise<SVGSVGElement[]> {
  const { pages } = await layOutWorksheets(puzzles, { ...options, measure: deviceMeasure() });
  return pages.map(elementOf);
}

/**
 * Opens the browser's print dialog on the worksheets, which can also save them as a PDF. They are
 * put in this document and not in a frame, because phones print only the top one.
 */
export async function printWorksheets(
  puzzles: readonly GamePuzzle[],
  options: SheetOptions = {},
): Promise<void> {
  const { title, pages } = await layOutWorksheets(puzzles, {
    ...options,
    measure: deviceMeasure(),
  });
  removeEarlierPages?.();
  const holder = document.createElement("div");
  holder.className = "printed-pages";
  for (const page of pages) holder.append(elementOf(page));
  document.body.append(holder);
  document.documentElement.classList.add("printing");
  const removePaperRule = setPaper(options.paper ?? "a4");
  // A saved PDF is named after the document.
  const screenTitle = document.title;
  document.title = title;

  // Phones say that printing is over while their dialog still reads the page, so the pages stay
  // until the user is back in the app.
  const returned = new AbortController();
  const restoreTitle = (): void => {
    if (document.title === title) document.title = screenTitle;
  };
  const remove = (): void => {
    returned.abort();
    holder.remove();
    document.documentElement.classList.remove("printing");
    removePaperRule();
    restoreTitle();
    removeEarlierPages = undefined;
  };
  removeEarlierPages = remove;
  const { signal } = returned;
  addEventListener("afterprint", restoreTitle, { signal });
  // The second half of a double tap must not take the pages away from the dialog.
  setTimeout(() => {
    for (const type of ["pointerdown", "keydown", "hashchange"]) {
      addEventListener(type, remove, { signal, capture: true });
    }
  }, DOUBLE_TAP);
  print();
}

/** A page rule takes no selector, and the security policy allows no new style element. */
function setPaper(paper: "a4" | "letter"): () => void {
  // A sheet that an extension added may not be changed.
  const sheet = [...document.styleSheets].find(({ href }) => !href || href.startsWith(origin))!;
  const at = sheet.insertRule(`@page { size: ${paper}; margin: 0 }`, sheet.cssRules.length);
  return () => sheet.deleteRule(at);
}

/** A file of a puzzle's grid alone, or of its key. */
export async function pictureOf(
  puzzle: GamePuzzle,
  { format, ...options }: PictureOptions & { readonly format: "svg" | "png" },
): Promise<Blob> {
  const page = await layOutPicture(puzzle, { ...options, measure: deviceMeasure() });
  return format === "png"
    ? pageToPng(page)
    : new Blob([pageToSvg(page)], { type: "image/svg+xml" });
}
