import jsQR from "jsqr";

/** Reads the QR code in a picture whose pixels are greys from 0 to 255. */
export function scan(width: number, height: number, greyAt: (x: number, y: number) => number) {
  const pixels = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    pixels.fill(greyAt(at % width, Math.floor(at / width)), 4 * at, 4 * at + 3);
  }
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
