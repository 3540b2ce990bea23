import "./fields.css";
import type { ComponentChildren, JSX } from "preact";

/** Shows and announces what has just gone wrong. With nothing to say, it draws nothing. */
export function Problem({ children }: { children: ComponentChildren }): JSX.Element | null {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}
