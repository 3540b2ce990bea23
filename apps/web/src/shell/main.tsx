import "../ui/base.css";
import { render } from "preact";
import { applyPreferences } from "../platform/preferences.ts";
import { prepareOffline } from "../platform/update.ts";
import { App } from "./app.tsx";

applyPreferences();
prepareOffline();
render(<App />, document.getElementById("app")!);
