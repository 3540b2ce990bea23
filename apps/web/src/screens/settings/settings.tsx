import type { JSX } from "preact";
import { prefer, preferences } from "../../platform/preferences.ts";
import { Choice } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";

/** Appearance and controls. */
export default function Settings(): JSX.Element {
  const { theme, motion, arrows } = preferences.use();
  return (
    <Page title="Settings">
      <div class="card stack">
        <Choice
          label="Colours"
          options={["auto", "light", "dark", "contrast"]}
          value={theme}
          onChange={(theme) => prefer({ theme })}
        />
        <Choice
          label="Motion"
          options={["auto", "reduced"]}
          value={motion}
          onChange={(motion) => prefer({ motion })}
          hint="Auto follows this device’s own settings."
        />
      </div>
      <div class="card">
        <Choice
          label="Arrow keys in WordTangle"
          options={["play", "explore"]}
          names={{ play: "Add tiles", explore: "Look around" }}
          value={arrows}
          onChange={(arrows) => prefer({ arrows })}
          hint={
            arrows === "play"
              ? "Hold Shift to look around without adding a tile."
              : "Enter or Space adds the tile that you are on. This suits screen readers."
          }
        />
      </div>
      <p class="muted center">
        No account and no tracking: your games stay on this device. To move them to another, export
        them from <a href="#/stats">Stats</a>.
      </p>
      <p class="muted center">
        The clues are model-written. <a href="notices.txt">Licences and credits</a>
      </p>
    </Page>
  );
}
