import "../ui/base.css";
import { startRouter } from "../platform/router.ts";
import { App } from "./app.tsx";
import { prepareOffline } from "./prepare-offline.ts";
import { start } from "./start.tsx";

startRouter();
prepareOffline();
start(<App />);
