import { isatty } from "node:tty";
import { flash, warn } from "./streams.ts";

/** A terminal gets one changing line; a log gets a line for each quarter. */
export function progressReport(task: string): (done: number, total: number) => void {
  let shown = 0;
  const steps = isatty(2) ? 100 : 4;
  return (done, total) => {
    const step = Math.floor((steps * done) / total);
    if (step === shown) return;
    shown = step;
    const note = `${task}: ${(100 * step) / steps}%`;
    if (isatty(2)) flash(done < total ? note : "");
    else warn(note);
  };
}
