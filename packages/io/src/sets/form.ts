// A form's pre-filled link gives each answer as a parameter. A set keeps one whose answers are
// CODE and, if the form asks for it, NAME.
import type { SetRun } from "@wordtangle/core";
import { encodeResultCode } from "./result-code.ts";

/** A form that is ready to be opened with a pupil's answers in it. */
export interface FilledForm {
  /** Where the answers would go, to be shown before they do. */
  readonly host: string;
  readonly link: string;
}

/** The form of a run's set with its code and name filled in; `null` if the set has no form. */
export function filledForm(run: SetRun): FilledForm | null {
  const code = encodeResultCode(run);
  if (!run.set.form) return null;
  const url = new URL(run.set.form);
  url.search = url.search.replace(
    /=(CODE|NAME)(?=&|$)/g,
    (_, answer) => `=${encodeURIComponent(answer === "CODE" ? code : asText(run.name))}`,
  );
  return { host: url.host, link: url.href };
}

/** The answer ends up in a spreadsheet, which must not run it. */
const asText = (name: string): string => name.replace(/^(?=[=+\-@])/, "'");
