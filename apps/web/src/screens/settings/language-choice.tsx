import { LANGUAGE_NAMES } from "virtual:language-names";
import type { JSX } from "preact";
import { prefer, preferences } from "../../platform/preferences.ts";
import { keepLanguage } from "../../ui/keep-language.ts";
import { loadLanguage } from "../../ui/language.ts";
import { warn } from "../../ui/warnings.tsx";
import { t } from "../../ui/words.ts";

async function choose(tag: string): Promise<void> {
  prefer({ language: tag || undefined });
  if (await loadLanguage()) await keepLanguage();
  else warn(t("That language is not on this device yet. Go online, then reload."));
}

/** The interface's language. Each is listed under its own name, for those who read no other. */
export function LanguageChoice(): JSX.Element {
  const { language = "" } = preferences.use();
  return (
    <div class="card stack">
      <label class="field">
        {t("Language")}
        <select value={language} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          <option value="">{t("Same as the browser")}</option>
          {Object.entries(LANGUAGE_NAMES).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p class="muted">{t("The translations are model-written. The dailies are in English.")}</p>
    </div>
  );
}
