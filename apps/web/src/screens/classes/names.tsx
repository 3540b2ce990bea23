import type { JSX } from "preact";
import { tn } from "../../ui/words.ts";

/** Some names in a line of text, and how many more there are than `most`. */
export function Names({ names, most }: { names: readonly string[]; most: number }): JSX.Element {
  const count = names.length - most;
  return (
    <span class="names">
      {names.slice(0, most).map((name) => (
        <span key={name}>
          <bdi>{name}</bdi>{" "}
        </span>
      ))}
      {count > 0 && <span>{tn("and 1 more", "and {count} more|names", { count })}</span>}
    </span>
  );
}
