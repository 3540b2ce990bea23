/** The least that a page could do for a touch: store a line, then colour one cell of 12 × 7. */
const bareGrid = (on: string, more = ""): string => `<!doctype html>
<meta name="viewport" content="width=device-width">
<style>
  td { width: 24px; height: 24px; touch-action: none }
  [aria-selected] { background: gold }
</style>
<table role="grid">${`<tr>${"<td>A</td>".repeat(12)}</tr>`.repeat(7)}</table>
<script>
  const opening = indexedDB.open("bare");
  opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
  addEventListener("${on}", ({ target }) => {
    const saving = opening.result.transaction("saves", "readwrite");
    saving.objectStore("saves").put("move", 0);
    saving.commit();
    saving.oncomplete = () => target.setAttribute("aria-selected", "true");
  });
  ${more}
</script>`;

/** It takes each cell that is tapped. */
export const BARE_TAPS = bareGrid("pointerdown");

/** It takes each cell that a finger is drawn over. */
export const BARE_DRAGS = bareGrid(
  "pointerover",
  `addEventListener("pointerdown", (event) => event.target.releasePointerCapture(event.pointerId));`,
);

/** A text field and nothing else. */
export const BARE_FIELD = `<!doctype html>
<meta name="viewport" content="width=device-width">
<input autofocus autocomplete="off" spellcheck="false">`;
