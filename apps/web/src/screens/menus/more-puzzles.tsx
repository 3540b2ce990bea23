import type { JSX } from "preact";
import { FOLDER_ICON } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { Menu } from "./menu.tsx";

/** #/more: the puzzles that are not today's. */
export default function MorePuzzlesScreen(): JSX.Element {
  return (
    <Menu
      title={t("More puzzles")}
      places={[
        [
          "themes",
          { name: "grid" },
          t("Themes"),
          t("A fresh WordTangle on a subject that you choose."),
        ],
        ["jumble", { name: "swap" }, t("New Jumble"), t("Another word to unscramble.")],
        [
          "archive",
          { path: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4" },
          t("Archive"),
          t("Every daily so far."),
        ],
        ["open", { path: FOLDER_ICON }, t("Open files"), t("Play game files from this device.")],
      ]}
    />
  );
}
