import type { JSX } from "preact";

/** The app's mark: a path through a grid. */
export function Logo(): JSX.Element {
  return <img src="icon.svg" alt="" />;
}

/** A tile centred on a point of a 90 × 90 picture; one on the path is a gold bead. */
function tile(letter: string, x: number, y: number, gold: boolean, turn = 0): JSX.Element {
  return (
    <g class={gold ? "gold" : undefined} transform={`translate(${x} ${y})rotate(${turn})`}>
      <rect x={-13} y={-13} width={26} height={26} rx={gold ? 13 : 6} />
      <text y={5}>{letter}</text>
    </g>
  );
}

/** PLAY, traced through a grid. */
export function TangleArt(): JSX.Element {
  return (
    <svg class="art" viewBox="0 0 90 90" aria-hidden="true">
      <path d="M15 15v30h30v30" stroke-width={9} />
      {[..."PETLANOYS"].map((letter, at) =>
        tile(letter, 15 + (at % 3) * 30, 15 + Math.floor(at / 3) * 30, "PLAY".includes(letter)),
      )}
    </svg>
  );
}

/** MIX, with two letters about to trade places. */
export function JumbleArt(): JSX.Element {
  return (
    <svg class="art" viewBox="0 0 90 90" aria-hidden="true">
      <path
        d="M16 26C26 4 64 4 74 26m-9-3 9 3 3-9M74 64C64 86 26 86 16 64m9 3-9-3-3 9"
        stroke-width={3}
      />
      {tile("X", 15, 45, true, -10)}
      {tile("I", 45, 45, false)}
      {tile("M", 75, 45, false, 10)}
    </svg>
  );
}
