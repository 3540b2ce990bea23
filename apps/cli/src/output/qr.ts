import { QR_QUIET_ZONE, qrMatrix } from "@wordtangle/io/qr";
import { paint } from "./paint.ts";

/** By whether the upper and the lower module are dark. The ink is the code's light part. */
const BLOCKS = ["█", "▀", "▄", " "];

/** A QR code in half blocks, two rows of modules to a line, with its light border. */
export function qrLines(text: string): string[] {
  const matrix = qrMatrix(text);
  const side = matrix.length + 2 * QR_QUIET_ZONE;
  const dark = (row: number, column: number): number =>
    Number(matrix[row - QR_QUIET_ZONE]?.[column - QR_QUIET_ZONE] ?? false);
  return Array.from({ length: Math.ceil(side / 2) }, (_, line) => {
    const blocks = Array.from(
      { length: side },
      (_, column) => BLOCKS[2 * dark(2 * line, column) + dark(2 * line + 1, column)],
    );
    return paint.code(blocks.join(""));
  });
}
