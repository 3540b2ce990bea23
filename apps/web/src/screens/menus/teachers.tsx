import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import { Menu } from "./menu.tsx";

/** #/teachers: a teacher's screens, in the order of her week. */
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
          { name: "folder" },
          t("My lists"),
          t("Every list that you have made, and its backup."),
        ],
        [
          "classes",
          { name: "grid" },
          t("My classes"),
          t("Each class’s marks, and who has not handed in."),
        ],
        [
          "results",
          { name: "chart" },
          t("Results"),
          t("Paste or scan the codes that pupils hand in."),
        ],
      ]}
    />
  );
}
