import "../ui/base.css";
import { applyColours } from "../screens/embed/colours.ts";
import { Embedded } from "../screens/embed/embedded.tsx";
import { leaveHostInControl, reportHeight } from "../screens/embed/frame.ts";
import { wishes } from "../ui/language.ts";
import { start } from "./start.tsx";

// In the hash, so that no server is told which puzzle is being played.
const settings = new URLSearchParams(location.hash.slice(1));
const setting = (name: string): string => settings.get(name)?.trim() ?? "";

addEventListener("hashchange", () => location.reload());
leaveHostInControl();
wishes.fixed = setting("lang");
applyColours({
  theme: setting("theme"),
  accent: setting("accent"),
  background: setting("background"),
});
const lantern = settings.has("lantern") && setting("lantern") !== "false";
start(<Embedded puzzle={setting("puzzle")} byline={setting("byline")} lantern={lantern} />);
reportHeight();
