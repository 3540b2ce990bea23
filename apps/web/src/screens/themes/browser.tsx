import { DIFFICULTIES, type Difficulty } from "@wordtangle/core";
import { THEMES } from "@wordtangle/io/themes";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { difficultyNames } from "../../ui/names.ts";
import { Page } from "../../ui/page.tsx";
import { sharedValue } from "../../ui/shared-value.ts";
import { TextField } from "../../ui/text-field.tsx";
import { t, tn } from "../../ui/words.ts";
import { slugOf } from "./slug.ts";
import "./themes.css";

const SHUFFLE_ICON = "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3";
const level = sharedValue<Difficulty>("medium");
/** The theme that was last opened. The list is long, so coming back returns to it. */
const lastOpened = sharedValue<string | null>(null);

/** Every theme from A to Z, with a search and a choice of difficulty. */
export function ThemeBrowser(): JSX.Element {
  const difficulty = level.use();
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = THEMES.filter((title) => title.toLowerCase().includes(wanted));
  const initials = [...new Set(found.map((title) => title[0]!))];
  const place = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    place.current?.focus();
    lastOpened.set(null);
  }, []);
  return (
    <Page title={t("Themes")} subtitle={t("One word, many meanings")} class="wide stack">
      <div class="card themes-controls">
        <Choice
          label={t("Difficulty")}
          options={DIFFICULTIES}
          names={difficultyNames()}
          value={difficulty}
          onChange={level.set}
        />
        <a class="button primary" href={`#/themes/${difficulty}`}>
          <Icon path={SHUFFLE_ICON} />
          {t("Surprise me")}
        </a>
        <TextField search label={t("Find a theme")} value={search} onChange={setSearch} />
      </div>
      <p class="muted center" role="status">
        {found.length === 0
          ? t("No theme has that in its name.")
          : tn(
              "1 theme, with a new grid every time",
              "{count} themes, with a new grid every time",
              { count: found.length },
            )}
      </p>
      <div class="themes-index">
        {initials.map((initial) => (
          <div key={initial} class="themes-letter">
            <h2>{initial}</h2>
            <ul>
              {found
                .filter((title) => title.startsWith(initial))
                .map((title) => (
                  <li key={title}>
                    <a
                      ref={title === lastOpened.get() ? place : undefined}
                      class="button"
                      href={`#/themes/${difficulty}/${slugOf(title)}`}
                      onClick={() => lastOpened.set(title)}
                    >
                      {title}
                    </a>
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </div>
    </Page>
  );
}
