import { InputError } from "@wordtangle/core";
import { readShareCode } from "@wordtangle/io";
import type { JSX } from "preact";
import { fetchText } from "../../platform/fetch-text.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";
import { startQueue } from "./start-queue.ts";

/** `#/served/NAME`: the games that `wordtangle web FILE UNDOS` serves, a share code to a line. */
export default function Served({ args: [name = ""] }: ScreenProps): JSX.Element | null {
  const { error } = useAsync(async () => {
    const codes = /^\w+$/.test(name) && (await fetchText(`served/${name}.txt`));
    if (!codes) throw new InputError(t("Those games are no longer being served."));
    await startQueue(codes.split("\n").map(readShareCode));
  }, []);
  return error ? <ErrorPage message={sayError(error)} /> : null;
}
