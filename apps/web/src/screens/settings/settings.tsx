import type { JSX } from "preact";
import { prefer, preferences } from "../../platform/preferences.ts";
import { Choice } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { rich, t } from "../../ui/words.ts";
import { LanguageChoice } from "./language-choice.tsx";

/** Appearance and controls. */
export default function Settings(): JSX.Element {
  const { theme, motion, arrows } = preferences.use();
  return (
    <Page title={t("Settings")}>
      <LanguageChoice />
      <div class="card stack">
        <Choice
          label={t("Colours")}
          options={["auto", "light", "dark", "contrast"]}
          names={{ auto: t("Auto"), light: t("Light"), dark: t("Dark"), contrast: t("Contrast") }}
          value={theme}
          onChange={(theme) => prefer({ theme })}
        />
        <Choice
          label={t("Motion")}
          options={["auto", "reduced"]}
          names={{ auto: t("Auto"), reduced: t("Reduced") }}
          value={motion}
          onChange={(motion) => prefer({ motion })}
          hint={t("Auto follows this device’s own settings.")}
        />
      </div>
      <div class="card">
        <Choice
          label={t("Arrow keys in WordTangle")}
          options={["play", "explore"]}
          names={{ play: t("Add tiles"), explore: t("Look around") }}
          value={arrows}
          onChange={(arrows) => prefer({ arrows })}
          hint={
            arrows === "play"
              ? t("Hold Shift to look around without adding a tile.")
              : t("Enter or Space adds the tile that you are on. This suits screen readers.")
          }
        />
      </div>
      <p class="muted center">
        {rich(
          "No account and no tracking: your games stay on this device. To move them to another, export them from {stats}.",
          { stats: <a href="#/stats/export">{t("Stats")}</a> },
        )}
      </p>
      <p class="muted center">
        {t("The clues are model-written.")} <a href="notices.txt">{t("Licences and credits")}</a>
      </p>
    </Page>
  );
}
