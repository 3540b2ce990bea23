// Pages are painted mark by mark, since the security policy lets no SVG be loaded as an image.

import { type Mark, type Page, type Paint, SVG_FONTS } from "@wordtangle/io/pages";
import { qrPath } from "@wordtangle/io/qr";
import { t } from "../ui/words.ts";

const PIXELS_PER_POINT = 3;
// An iPhone gives no canvas larger than 4096 × 4096 pixels in area, and none has a longer side.
const LARGEST = { area: 16e6, side: 16_000 };
const ALIGNMENTS = { left: "left", middle: "center", right: "right" } as const;

export const fontFor = (size: number, bold: boolean): string =>
  `${bold ? "bold " : ""}${size}px ${SVG_FONTS}`;

const colour = (grey: number): string => `hsl(0, 0%, ${grey * 100}%)`;

/** A page as a PNG, sharp enough to print. */
export function pageToPng({ width, height, language, marks }: Page): Promise<Blob> {
  const scale = Math.min(
    PIXELS_PER_POINT,
    Math.sqrt(LARGEST.area / (width * height)),
    LARGEST.side / Math.max(width, height),
  );
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * scale, height: height * scale, lang: language });
  const context = canvas.getContext("2d")!;
  Object.assign(context, { fillStyle: "#fff", lineCap: "round", lineJoin: "round" });
  context.scale(scale, scale);
  context.fillRect(0, 0, width, height);
  for (const mark of marks) draw(context, mark);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error(t("The picture is too large."))),
    ),
  );
}

function draw(context: CanvasRenderingContext2D, mark: Mark): void {
  const shape = new Path2D();
  switch (mark.kind) {
    case "text":
      context.font = fontFor(mark.size, mark.bold);
      context.fillStyle = colour(mark.grey);
      context.textAlign = ALIGNMENTS[mark.anchor];
      context.direction = mark.direction;
      context.fillText(mark.text, ...mark.at);
      break;
    case "path":
      for (const point of mark.points) shape.lineTo(...point);
      paint(context, shape, mark.paint);
      break;
    case "box": {
      const { at, size, radius } = mark;
      const [left, top, right, bottom] = [...at, at[0] + size[0], at[1] + size[1]];
      shape.moveTo(left + radius, top);
      shape.arcTo(right, top, right, bottom, radius);
      shape.arcTo(right, bottom, left, bottom, radius);
      shape.arcTo(left, bottom, left, top, radius);
      shape.arcTo(left, top, right, top, radius);
      paint(context, shape, mark.paint);
      break;
    }
    case "code": {
      const place = new DOMMatrix().translate(...mark.at).scale(mark.module);
      shape.addPath(new Path2D(qrPath(mark.matrix)), place);
      paint(context, shape, { fill: 0 });
    }
  }
}

function paint(context: CanvasRenderingContext2D, shape: Path2D, look: Paint): void {
  const { fill, stroke, weight = 0.6 } = look;
  if (fill !== undefined) {
    context.fillStyle = colour(fill);
    context.fill(shape);
  }
  if (stroke !== undefined) {
    Object.assign(context, { strokeStyle: colour(stroke), lineWidth: weight });
    context.stroke(shape);
  }
}
