import type { ComponentType, FunctionComponent } from "preact";
import { inTime } from "./in-time.ts";
import { loadLanguage, type Part } from "./language.ts";
import { useAsync } from "./use-async.ts";
import { t } from "./words.ts";

/** A lazy component, and a way to fetch its code ahead of drawing it. */
export type Lazy<Props> = FunctionComponent<Props> & { load(): Promise<void> };

/** A component whose code is fetched when it is first drawn, with the `part` of the language that it speaks. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  part: Part = "teaching",
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const arrive = async (): Promise<void> => {
    Loaded ??= (await Promise.all([load(), loadLanguage(part)]))[0].default;
  };
  const Drawn: FunctionComponent<Props> = (props) => {
    const { error } = useAsync(() => inTime(arrive()), []);
    // This one has no time limit, so code that comes after the error is still drawn.
    useAsync(arrive, []);
    if (Loaded) return <Loaded {...props} />;
    if (!error) return null;
    return (
      <div class="card stack center" role="alert">
        <p>{error.message}</p>
        <button type="button" class="button" onClick={() => location.reload()}>
          {t("Reload")}
        </button>
      </div>
    );
  };
  return Object.assign(Drawn, { load: arrive });
}
