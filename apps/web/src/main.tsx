import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { applyPreferences } from "./settings/preferences.ts";

applyPreferences();
render(<App />, document.getElementById("app")!);
