import { useState } from "preact/hooks";
import { useWindowEvents } from "./use-window-events.ts";

/** Takes files dropped anywhere in the window, and says whether some are being held over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useWindowEvents(["dragover", "dragleave", "drop"], (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  });
  return hovering;
}
