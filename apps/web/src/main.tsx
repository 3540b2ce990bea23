import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { prepareOffline } from "./app/update.ts";
import { applyPreferences } from "./settings/preferences.ts";

applyPreferences();
prepareOffline();
render(<App />, document.getElementById("app")!);
