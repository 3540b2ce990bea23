/** The least that a page could do for a tap: store a line, then colour one cell of 12 × 7. */
export const BARE_GRID = `<!doctype html>
<meta name="viewport" content="width=device-width">
<style>
  td { width: 24px; height: 24px; touch-action: none }
  [aria-selected] { background: gold }
</style>
<table role="grid">${`<tr>${"<td>A</td>".repeat(12)}</tr>`.repeat(7)}</table>
<script>
  const opening = indexedDB.open("bare");
  opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
  addEventListener("pointerdown", ({ target }) => {
    const saving = opening.result.transaction("saves", "readwrite");
    saving.objectStore("saves").put("move", 0);
    saving.commit();
    saving.oncomplete = () => target.setAttribute("aria-selected", "true");
  });
</script>`;
