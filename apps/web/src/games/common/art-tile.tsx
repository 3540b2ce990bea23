import "./art-tile.css";
import type { JSX } from "preact";

/** A tile centred on a point of a 90 × 90 picture; one on the path is a gold bead. */
export function artTile(
  letter: string,
  x: number,
  y: number,
  gold: boolean,
  turn = 0,
): JSX.Element {
  return (
    <g class={gold ? "gold" : undefined} transform={`translate(${x} ${y})rotate(${turn})`}>
      <rect x={-13} y={-13} width={26} height={26} rx={gold ? 13 : 6} />
      <text y={5}>{letter}</text>
    </g>
  );
}
