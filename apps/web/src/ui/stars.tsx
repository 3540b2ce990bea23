import type { JSX } from "preact";
import { Icon } from "./icon.tsx";
import { t } from "./words.ts";

const STAR = "m12 3 2.8 5.8 6.2.8-4.5 4.4 1.1 6.3-5.6-3-5.6 3L7.5 14 3 9.6l6.2-.8z";

/** A rating out of three. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("{stars} of 3 stars", { stars: count })}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? "earned" : undefined}>
          <Icon path={STAR} />
        </span>
      ))}
    </span>
  );
}
