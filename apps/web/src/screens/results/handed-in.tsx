import type { JSX } from "preact";
import type { ScreenProps } from "../../platform/router.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { Waiting } from "../../ui/waiting.tsx";
import { t } from "../../ui/words.ts";
import { fileResults } from "./inbox.ts";
import { showFiled } from "./screen.tsx";

/** #/r/CODE: a pupil's link. It files the result, and makes way for the table. */
export default function HandedInScreen({ args }: ScreenProps): JSX.Element {
  const { error } = useAsync(
    async () => showFiled(await fileResults(args.join("/")), { replace: true }),
    [],
  );
  return error ? (
    <ErrorPage message={sayError(error)} />
  ) : (
    <Waiting>{t("Adding the result…")}</Waiting>
  );
}
