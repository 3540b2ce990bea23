import { useLayoutEffect, useState } from "preact/hooks";

/** Work in progress has neither field. */
export interface Loaded<T> {
  readonly value?: T;
  readonly error?: Error;
}

/** Runs `load` whenever `inputs` change. The last result stays until the next one is ready. */
export function useAsync<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}
