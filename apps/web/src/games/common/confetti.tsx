import "./confetti.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

const CONFETTI = 40;

/** One shower over the whole window. With reduced motion it stays out of sight. */
export function Confetti(): JSX.Element {
  const [pieces] = useState(() =>
    Array.from({ length: CONFETTI }, (_, piece) => (
      <i key={piece} style={{ "--x": Math.random(), "--y": Math.random() }} />
    )),
  );
  return <div class="confetti">{pieces}</div>;
}
