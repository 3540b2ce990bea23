import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PAGE_SHOWN } from "../../ui/page.tsx";

/** Why there is no game in the frame, which shrinks to fit this. */
export function NoGame({ children }: { children: ComponentChildren }): JSX.Element {
  useLayoutEffect(() => void dispatchEvent(new Event(PAGE_SHOWN)), []);
  return (
    <main class="embed-problem">
      <p class="card center" role="alert">
        {children}
      </p>
    </main>
  );
}
