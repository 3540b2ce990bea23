import type { JSX } from "preact";

/** Strokes on a 24 × 24 grid. Only those of the first screens live here; others pass a `path`. */
const PATHS = {
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 13 5 5 9-11",
  undo: "M8 4 4 9l4 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  hint: "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  flag: "M5 21V4h14l-3 5 3 5H5",
  help: "M9 9a3 3 0 1 1 5 2.2c-1 .8-2 1.3-2 2.8m0 3v.1M12 2a10 10 0 1 0 .01 0",
  settings: "M4 7h8m6 0h2M4 17h2m6 0h8M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0",
  steps: "M3 20h5v-5h5v-5h5V5h3",
  grid: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  swap: "m7 4-4 4 4 4M3 8h14m0 4 4 4-4 4m4-4H7",
  chart: "M5 20v-7m7 7V4m7 16V9",
  pencil: "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
} as const;

/** The name of a built-in icon. */
export type IconName = keyof typeof PATHS;

/** A decorative icon: one of the built-in ones, or any path on the same grid. */
export function Icon(props: { name: IconName } | { path: string }): JSX.Element {
  return (
    <svg
      class="icon"
      data-icon={"name" in props ? props.name : undefined}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={"name" in props ? PATHS[props.name] : props.path} />
    </svg>
  );
}

/** A round button that shows only an icon; a link when it has an `href`. */
export function IconButton(props: {
  icon: IconName | { path: string };
  label: string;
  href?: string;
  onClick?: () => void;
}): JSX.Element {
  const { icon, label, href, onClick } = props;
  const common = { class: "icon-button", "aria-label": label, title: label };
  const picture = typeof icon === "string" ? <Icon name={icon} /> : <Icon {...icon} />;
  return href ? (
    <a {...common} href={href}>
      {picture}
    </a>
  ) : (
    <button {...common} type="button" onClick={onClick}>
      {picture}
    </button>
  );
}
