import { describe, expect, it } from "vitest";
import { scan } from "../../test/scan.ts";
import { qrMatrix, qrSvg, tooLongToScan } from "./index.ts";

/** Paints the SVG's strips at three pixels a module, and scans the result. */
function scanSvg(svg: string) {
  const [from, , side] = /viewBox="(.*?)"/.exec(svg)![1]!.split(" ").map(Number);
  const dark = new Set<string>();
  for (const [, x, y, length] of svg.matchAll(/M(\d+) (\d+)h(\d+)/g)) {
    for (let at = 0; at < Number(length); at++) dark.add(`${Number(x) + at} ${y}`);
  }
  const module = (pixel: number) => Math.floor(pixel / 3) + from!;
  return scan(3 * side!, 3 * side!, (x, y) => (dark.has(`${module(x)} ${module(y)}`) ? 0 : 255));
}

describe("a QR code", () => {
  it.each(["https://example.org/#/p/w1-abc_DEF", "Žluťoučký 猫 🐸", "aB-9".repeat(433)])(
    "reads back from its SVG (%#)",
    (text) => expect(scanSvg(qrSvg(text))).toBe(text),
  );

  it("is too long to scan once it is wider than 137 modules, counting bytes", () => {
    expect([1732, 1733].map((n) => qrMatrix("a".repeat(n)).length)).toEqual([137, 141]);
    expect([1732, 1733].map((n) => tooLongToScan("a".repeat(n)))).toEqual([false, true]);
    expect(tooLongToScan("é".repeat(867))).toBe(true);
  });

  it("refuses more than the largest code holds", () => {
    expect(qrMatrix("a".repeat(2953))).toHaveLength(177);
    expect(() => qrMatrix("a".repeat(2954))).toThrow(
      expect.objectContaining({ code: "qr.too-long", values: { bytes: 2954, limit: 2953 } }),
    );
  });
});
