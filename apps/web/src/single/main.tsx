import "../ui/base.css";
import { render } from "preact";
import { Warnings } from "../app/warnings.tsx";
import { applyPreferences } from "../settings/preferences.ts";
import { LinkedGame } from "../shared/linked-game.tsx";

const code = document.querySelector<HTMLMetaElement>("meta[name=wordtangle-puzzle]")!.content;

applyPreferences();
render(
  <>
    <Warnings />
    <LinkedGame code={code} alone />
  </>,
  document.getElementById("app")!,
);
