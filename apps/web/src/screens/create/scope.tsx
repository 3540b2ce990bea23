import { type Showing, weeksOf } from "@wordtangle/io/internal/library";
import type { SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { Choice } from "../../ui/fields.tsx";
import { t, tn } from "../../ui/words.ts";
import { Picker } from "./picker.tsx";
import { chooseWeek } from "./week.ts";

/** Which games go out: every one, a week's, or the one on show. */
export function Scope(props: {
  list: SavedList;
  showing: Showing;
  onlyOne: boolean;
  onOnlyOne: (onlyOne: boolean) => void;
}): JSX.Element {
  const { list, showing, onlyOne, onOnlyOne } = props;
  const { week, places, index } = showing;
  const count = list.made!.games.length;
  const all = tn("All 1 game", "All {count} games", { count });
  const one = t("Only game {number}", { number: places.indexOf(index) + 1 });
  const weeks = weeksOf(list);
  if (weeks.length === 0) {
    return (
      <Choice
        label={t("Hand out")}
        options={["all", "one"]}
        names={{ all, one }}
        value={onlyOne ? "one" : "all"}
        onChange={(scope) => onOnlyOne(scope === "one")}
      />
    );
  }
  const options: [string | number, string][] = [["all", all], ...weeks.entries()];
  if (places.length > 1) options.push(["one", one]);
  return (
    <Picker
      label={t("Hand out")}
      options={options}
      value={onlyOne ? "one" : week === null ? "all" : weeks.indexOf(week)}
      onChange={(scope) => {
        onOnlyOne(scope === "one");
        if (scope !== "one") chooseWeek(typeof scope === "number" ? weeks[scope]! : null);
      }}
    />
  );
}
