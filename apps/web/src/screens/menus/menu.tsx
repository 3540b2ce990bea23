import "./menu.css";
import type { ComponentProps, JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";

type Place = readonly [
  route: string,
  icon: ComponentProps<typeof Icon>,
  name: string,
  about: string,
];

/** A screen that only leads to others, and says what each is for. */
export function Menu({ title, places }: { title: string; places: readonly Place[] }): JSX.Element {
  return (
    <Page title={title}>
      <nav class="menu" aria-label={title}>
        {places.map(([route, icon, name, about]) => (
          <a key={route} class="card" href={`#/${route}`}>
            <Icon {...icon} />
            <span>
              <b>{name}</b> <span class="muted">{about}</span>
            </span>
            <Icon name="next" />
          </a>
        ))}
      </nav>
    </Page>
  );
}
