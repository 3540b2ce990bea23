import type { ComponentType, JSX } from "preact";
import { lazy } from "../ui/lazy.tsx";
import { ErrorPage } from "../ui/page.tsx";
import { type ScreenProps, useRoute } from "./router.ts";
import { Warnings } from "./warnings.tsx";

const found = import.meta.glob<{ default: ComponentType<ScreenProps> }>("../*/screen.tsx");
const SCREENS = new Map(
  Object.entries(found).map(([path, load]) => [
    path.split("/")[1]!.replace("shared", "p"),
    lazy(load),
  ]),
);

/** The screen that the address names. */
export function App(): JSX.Element {
  const route = useRoute();
  const [name = "", ...args] = route.split("/");
  const Screen = SCREENS.get(name);
  return (
    <>
      <Warnings />
      {Screen ? <Screen key={route} args={args} /> : <ErrorPage message="There is no such page." />}
    </>
  );
}
