import type { ComponentType, FunctionComponent } from "preact";
import { useAsync } from "./use-async.ts";

/** A component whose code is fetched when it is first drawn. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const { error } = useAsync(async () => {
      Loaded ??= (await load()).default;
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!error) return null;
    return (
      <div class="card stack center" role="alert">
        <p>This part of WordTangle could not be loaded. Check your connection.</p>
        <button type="button" class="button" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    );
  };
}
