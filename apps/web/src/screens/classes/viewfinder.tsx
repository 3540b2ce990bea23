import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../ui/icon.tsx";
import { sayError } from "../../ui/say.ts";
import { useWindowEvents } from "../../ui/use-window-events.ts";
import { t } from "../../ui/words.ts";
import { watchForCodes } from "./camera.ts";

/** The camera, which is on for as long as this is drawn in a tab that can be seen. */
export function Viewfinder(props: { onText: (text: string) => Promise<void> }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [failure, setFailure] = useState("");
  const [hidden, setHidden] = useState(document.hidden);
  const [facing, setFacing] = useState<"environment" | "user">("environment");
  useWindowEvents(["visibilitychange"], () => setHidden(document.hidden));
  useEffect(() => {
    if (hidden || failure) return;
    const leaving = new AbortController();
    watchForCodes(video.current!, facing, props.onText, leaving.signal).catch(
      (error) => leaving.signal.aborted || setFailure(sayError(error)),
    );
    return () => leaving.abort();
  }, [hidden, failure, facing]);
  if (failure) {
    return (
      <div class="card stack center">
        <p role="alert">{failure}</p>
        <button type="button" class="button" onClick={() => setFailure("")}>
          {t("Try again")}
        </button>
      </div>
    );
  }
  return (
    <div class="viewfinder">
      <video ref={video} autoplay muted playsInline aria-label={t("What the camera sees")} />
      <IconButton
        icon="swap"
        label={t("Other camera")}
        onClick={() => setFacing(facing === "user" ? "environment" : "user")}
      />
    </div>
  );
}
