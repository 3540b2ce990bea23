import "./drawn-out.css";
import { type ThreadView, threadRank } from "@wordtangle/core";
import type { JSX } from "preact";
import { say } from "../../ui/say.ts";
import { ribbonPoints } from "../grid/ribbon.ts";

const SPARKS = 14;

/**
 * The moment of the pull. The thread runs through its tiles and is drawn out of the board, and its
 * letters gather in a row over the rank. It takes no taps, and is never seen where motion is reduced.
 */
export default function DrawnOut({ view }: { view: ThreadView }): JSX.Element {
  const { tangle, direction } = view;
  const path = view.threadPath!;
  const [columns, rows] = [tangle[0]!.length, tangle.length];
  const spacing = Math.min(0.9, (columns - 0.4) / path.length);
  const across = direction === "rtl" ? -spacing : spacing;
  const loose = { column: path.at(-1)!.column, row: -1.5 };
  return (
    <div class="drawn-out" style={{ "--spacing": spacing, "--columns": columns }}>
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <polyline points={ribbonPoints([...path, loose])} pathLength={1} />
      </svg>
      <strong>
        {Array.from({ length: SPARKS }, (_, spark) => (
          <i key={spark} style={{ "--turn": spark / SPARKS }} />
        ))}
        {say(threadRank(view.foundBeforePull!))}
      </strong>
      {path.map(({ column, row }, at) => (
        <b
          key={at}
          style={{
            "--column": column,
            "--row": row,
            "--to": (columns - 1) / 2 + (at - (path.length - 1) / 2) * across,
            "--along": at / path.length,
          }}
        >
          {tangle[row]![column]}
        </b>
      ))}
    </div>
  );
}
