import { InputError } from "@wordtangle/core";
import { remote } from "../../platform/workers/remote.ts";
import { t } from "../../ui/words.ts";
import type { ScanApi } from "./scan.worker.ts";
import ScanWorker from "./scan.worker.ts?worker";

/** Milliseconds between looks, which spares a tablet's battery. */
const REST = 100;

async function openCamera(facingMode: string): Promise<MediaStream> {
  if (!navigator.mediaDevices) {
    throw new InputError(
      t("A browser gives its camera only to sites whose address starts with https."),
    );
  }
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode, width: 1280 } });
  } catch (error) {
    const reasons: Record<string, string> = {
      NotAllowedError: t("The camera is blocked. Allow it in this site’s settings, and try again."),
      NotFoundError: t("No camera was found. Paste the pupils’ codes, or use another device."),
    };
    throw new InputError(
      reasons[(error as Error).name] ?? t("The camera did not start. Another app may be using it."),
    );
  }
}

/**
 * Shows the camera in a video, and tells of every QR code that it sees until the signal stops it.
 * Rejects with an `InputError` that says why there is no camera.
 */
export async function watchForCodes(
  video: HTMLVideoElement,
  facingMode: "environment" | "user",
  onText: (text: string) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const stream = await openCamera(facingMode);
  const worker = new ScanWorker();
  const stop = (): void => {
    for (const track of stream.getTracks()) track.stop();
    worker.terminate();
  };
  // The teacher may have left while the browser was asking her.
  if (signal.aborted) return stop();
  signal.addEventListener("abort", stop);
  video.srcObject = stream;
  const call = remote<ScanApi>(() => worker);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  try {
    while (stream.active) {
      const { videoWidth: width, videoHeight: height } = video;
      if (width > 0) {
        Object.assign(canvas, { width, height });
        context.drawImage(video, 0, 0);
        const text = await call("read", context.getImageData(0, 0, width, height));
        if (text) await onText(text);
      }
      await new Promise((rested) => setTimeout(rested, REST));
    }
  } finally {
    stop();
  }
  if (!signal.aborted) throw new InputError(t("The camera has stopped."));
}
