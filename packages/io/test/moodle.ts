/** What Moodle's server holds for one pupil, and whether it can be reached. */
export interface Moodle {
  tracks: Record<string, string>;
  down?: boolean;
}

/**
 * A stand-in for one visit to Moodle's SCORM 1.2 player, from a reading of its source. It uses
 * nothing outside itself, so that its text can run in a page too.
 */
export function moodleVisit(moodle: Moodle) {
  const STATUS = "cmi.core.lesson_status";
  const values: Record<string, string> = { [STATUS]: "not attempted", ...moodle.tracks };
  const reviewing = values[STATUS] === "completed";
  values["cmi.core.lesson_mode"] = reviewing ? "review" : "normal";
  let committed = { ...values };
  const commit = () => {
    for (const [element, value] of Object.entries(values)) {
      if (value !== committed[element] && !moodle.down && !reviewing)
        moodle.tracks[element] = value;
    }
    // It takes the values for sent, and answers the same, whether or not they arrived.
    committed = { ...values };
    return "true";
  };
  return {
    LMSInitialize: () => "true",
    LMSGetValue: (element: string) => values[element] ?? "",
    LMSSetValue(element: string, value: string) {
      if (value.length > (element === "cmi.suspend_data" ? 4096 : 255)) return "false";
      values[element] = value;
      return "true";
    },
    LMSCommit: commit,
    LMSFinish() {
      if (values[STATUS] === "not attempted") values[STATUS] = "completed";
      return commit();
    },
  };
}
