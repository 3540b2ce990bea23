import type { JSX } from "preact";
import type { ScreenProps } from "../app/router.ts";
import { LinkedGame } from "./linked-game.tsx";

/** #/p/CODE: the puzzle that a link carries. */
export default function LinkScreen({ args }: ScreenProps): JSX.Element {
  return <LinkedGame code={args.join("/")} />;
}
