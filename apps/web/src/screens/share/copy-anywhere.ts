import { copyText } from "../../ui/copy.ts";

/** Copies text, over plain http too, and says whether the browser allowed it. */
export async function copyAnywhere(text: string): Promise<boolean> {
  return (await copyText(text)) || copySelected(text);
}

/** A page that is not secure has no clipboard, but may copy what is selected in it. */
function copySelected(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const box = document.createElement("textarea");
  Object.assign(box, { className: "unseen", readOnly: true, value: text });
  // Nothing outside an open dialog can be selected.
  (focused?.closest("dialog") ?? document.body).append(box);
  box.focus({ preventScroll: true });
  // An iPad selects nothing with `select` alone.
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
