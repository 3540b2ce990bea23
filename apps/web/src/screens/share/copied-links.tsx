import type { GamePuzzle } from "@wordtangle/core";
import { shareLink } from "@wordtangle/io";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { headingOf } from "../../games/games.ts";
import { linksStayHere, linkTo } from "../../platform/address.ts";
import { Icon } from "../../ui/icon.tsx";
import { t, tn } from "../../ui/words.ts";
import { copyAnywhere } from "./copy-anywhere.ts";
import "../../ui/fields.css";
import "./share.css";

/** Links as text, and whether the clipboard took them. */
export interface Links {
  readonly text: string;
  readonly count: number;
  readonly copied: boolean;
}

/** The stroke of a link icon. */
export const LINK_ICON =
  "M10 14a4 4 0 0 0 6 0l3.5-3.5a4 4 0 0 0-6-6L12 6m2 4a4 4 0 0 0-6 0l-3.5 3.5a4 4 0 0 0 6 6L12 18";

/** Copies a link to each puzzle; where there are several, each comes after its title. */
export async function copyLinks(puzzles: readonly GamePuzzle[]): Promise<Links> {
  const lines = puzzles.map((puzzle) => {
    const link = shareLink(puzzle, linkTo(""));
    return puzzles.length > 1 ? `${headingOf(puzzle)}\n${link}` : link;
  });
  const text = lines.join("\n\n");
  return { text, count: puzzles.length, copied: await copyAnywhere(text) };
}

/** What `copyLinks` did, with the links in a box in case they have to be copied by hand. */
export function CopiedLinks({ text, count, copied }: Links): JSX.Element {
  const box = {
    id: useId(),
    readOnly: true,
    value: text,
    onFocus: (event: Event) => (event.currentTarget as HTMLInputElement).select(),
  };
  return (
    <div class="shared-links">
      <label class="field" for={box.id}>
        <span class={copied ? "shared-copied" : undefined}>
          {copied && <Icon name="check" />}
          {copied
            ? tn("Link copied", "{count} links copied", { count })
            : tn("Link to copy", "{count} links to copy", { count })}
        </span>
        {count === 1 ? <input {...box} /> : <textarea {...box} rows={4} wrap="off" />}
      </label>
      {linksStayHere() && (
        <p class="muted">
          {t(
            "WordTangle is running on this computer, so its links open only here. For anyone else, download the single page.",
          )}
        </p>
      )}
    </div>
  );
}
