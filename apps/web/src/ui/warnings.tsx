import type { JSX } from "preact";
import { IconButton } from "./icon.tsx";
import { sharedValue } from "./shared-value.ts";
import { t } from "./words.ts";

const warnings = sharedValue<readonly string[]>([]);

/** Shows a sentence above every screen until it is dismissed. */
export function warn(message: string): void {
  if (!warnings.get().includes(message)) warnings.set([...warnings.get(), message]);
}

/** The warnings, one at a time. */
export function Warnings(): JSX.Element {
  const [first, ...rest] = warnings.use();
  return (
    <div role="alert">
      {first && (
        <div class="warning">
          <p>{first}</p>
          <IconButton icon="close" label={t("Dismiss")} onClick={() => warnings.set(rest)} />
        </div>
      )}
    </div>
  );
}
