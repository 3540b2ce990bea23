import { decodeQR } from "qr/decode.js";
import { expose } from "../../platform/workers/remote.ts";

/** Milliseconds that a hard frame may be tried for, before the next is looked at. */
const PATIENCE = 150;

const api = {
  /** The text of the QR code in a picture, if there is one. */
  read(picture: ImageData): string | null {
    try {
      return decodeQR(picture, { effort: Number.POSITIVE_INFINITY, timeLimit: PATIENCE });
    } catch {
      return null;
    }
  },
};

/** What the worker that reads QR codes offers. */
export type ScanApi = typeof api;

expose(api);
