import type { JSX } from "preact";
import { FOLDER_ICON } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { CLASS_ICON } from "../classes/class-icon.ts";
import { Menu } from "./menu.tsx";

/** #/teachers: a teacher's screens, in the order in which they are needed. */
export default function TeachersScreen(): JSX.Element {
  return (
    <Menu
      title={t("For teachers")}
      places={[
        [
          "create",
          { name: "pencil" },
          t("Create"),
          t("Turn a word list into games, a test or a worksheet."),
        ],
        [
          "library",
          { path: FOLDER_ICON },
          t("My lists"),
          t("Every list that you have made, and its backup."),
        ],
        [
          "classes",
          { path: CLASS_ICON },
          t("My classes"),
          t("Each class’s marks, and who has not handed in."),
        ],
        ["results", { name: "chart" }, t("Results"), t("Paste the codes that pupils hand in.")],
        [
          "scan",
          { path: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m3-3h10" },
          t("Scan"),
          t("Read their codes with a camera as they file past."),
        ],
      ]}
    />
  );
}
