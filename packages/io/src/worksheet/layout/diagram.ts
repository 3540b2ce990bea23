import { type Cell, type Grid, sameCell } from "@wordtangle/core";
import type { Point } from "../page.ts";
import { type Area, cellsOf } from "./area.ts";
import { type Block, directed } from "./block.ts";
import type { Canvas } from "./canvas.ts";
import { drawLetter, type Frame } from "./frame.ts";

/** Part of a grid with one path on it: a black disc at the start, a grey band, and arrowheads. */
export function pathDiagram(
  frame: Frame,
  grid: Grid,
  area: Area,
  path: readonly Cell[],
  tile: number,
): Block {
  const diagram: Block = {
    height: area.rows * tile,
    draw(canvas, [x, y]) {
      const centre = ({ column, row }: Cell): Point => [
        x + (column - area.column + 0.5) * tile,
        y + (row - area.row + 0.5) * tile,
      ];
      const border = { fill: 1, stroke: 0.45, weight: 0.5 };
      canvas.box([x, y], [area.columns * tile, area.rows * tile], 3, border);
      const points = path.map(centre);
      const [startX, startY] = points[0]!;
      const radius = tile * 0.38;
      if (points.length > 1) canvas.path(points, { stroke: 0.82, weight: 2 * radius });
      canvas.box([startX - radius, startY - radius], [2 * radius, 2 * radius], radius, { fill: 0 });
      for (const [at, to] of points.slice(1).entries()) drawArrowhead(canvas, points[at]!, to);
      for (const cell of cellsOf(area)) {
        const step = path.findIndex((other) => sameCell(other, cell));
        const grey = step < 0 ? 0.5 : Number(step === 0);
        const style = { size: tile * 0.5, bold: step >= 0, grey, most: tile * 0.58 };
        drawLetter(frame, canvas, grid[cell.row]![cell.column]!, centre(cell), style);
      }
    },
  };
  return directed(diagram, area.columns * tile, "ltr");
}

function drawArrowhead(canvas: Canvas, [fromX, fromY]: Point, [toX, toY]: Point): void {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const point = (along: number, aside: number): Point => [
    fromX + dx * along - dy * aside,
    fromY + dy * along + dx * aside,
  ];
  canvas.path([point(0.43, 0.12), point(0.62, 0), point(0.43, -0.12)], { fill: 0 });
}
