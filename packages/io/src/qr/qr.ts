import { refuse } from "@wordtangle/core";
import { encode } from "uqr";

/** What making a QR code can say. */
export interface QrMessages {
  "qr.too-long": { bytes: number; limit: number };
}

declare module "@wordtangle/core" {
  interface Messages extends QrMessages {}
}

/** A QR code's rows, with `true` for each dark module. */
export type QrMatrix = readonly (readonly boolean[])[];

/** The light border that a reader needs on every side of a code, in modules. */
export const QR_QUIET_ZONE = 4;

// The capacities of versions 40 and 30. Version 30 is 137 modules wide, or 55 mm on a worksheet.
const MOST_BYTES = { held: 2953, scanned: 1732 };

const bytesOf = (text: string): number[] => [...new TextEncoder().encode(text)];

/** Whether the code for this text would be too dense to offer to a phone's camera. */
export function tooLongToScan(text: string): boolean {
  return bytesOf(text).length > MOST_BYTES.scanned;
}

/** The smallest code for the text, with no border. Throws an `InputError` past 2,953 bytes. */
export function qrMatrix(text: string): QrMatrix {
  const data = bytesOf(text);
  const [bytes, limit] = [data.length, MOST_BYTES.held];
  if (bytes > limit) {
    refuse(
      "qr.too-long",
      { bytes, limit },
      `A QR code holds ${limit} bytes, and this is ${bytes}.`,
    );
  }
  return encode(data, { ecc: "L", boostEcc: true, border: 0 }).data;
}

/** The dark modules as level strips, which draw with fewer seams than single squares. */
export function darkStrips(matrix: QrMatrix): [column: number, row: number, length: number][] {
  return matrix.flatMap((modules, row) =>
    Array.from(modules.map(Number).join("").matchAll(/1+/g), (strip): [number, number, number] => [
      strip.index,
      row,
      strip[0].length,
    ]),
  );
}

/** SVG path data that fills the dark modules. Each is one unit wide, and the first is at 0, 0. */
export function qrPath(matrix: QrMatrix): string {
  return darkStrips(matrix)
    .map(([column, row, length]) => `M${column} ${row}h${length}v1h-${length}z`)
    .join("");
}

/** A black-on-white SVG of the text's code, with its quiet zone. It scales to any size. */
export function qrSvg(text: string): string {
  const matrix = qrMatrix(text);
  const [from, side] = [-QR_QUIET_ZONE, matrix.length + 2 * QR_QUIET_ZONE];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${from} ${from} ${side} ${side}" shape-rendering="crispEdges">`,
    `<rect x="${from}" y="${from}" width="${side}" height="${side}" fill="#fff"/>`,
    `<path d="${qrPath(matrix)}" fill="#000"/></svg>\n`,
  ].join("");
}
