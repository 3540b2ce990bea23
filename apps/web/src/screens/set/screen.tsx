import { noteRun } from "@wordtangle/io/internal/sets";
import { readSetCode } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { linkTo } from "../../platform/address.ts";
import { database } from "../../platform/database.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { Waiting } from "../../ui/waiting.tsx";
import { t } from "../../ui/words.ts";
import { KeepPractising } from "../practice/keep-practising.tsx";
import { deviceKeeper } from "./keeper.ts";
import { openSet, PlaySet } from "./play-set.tsx";

/** #/s/CODE: the set that a link carries. */
export default function SetScreen({ args }: ScreenProps): JSX.Element {
  const { value: opened, error } = useAsync(async () => {
    const set = readSetCode(`#/s/${args.join("/")}`);
    const keeper = deviceKeeper(set, (run) => noteRun(database, run, Date.now()));
    return openSet(set, keeper);
  }, []);
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!opened) return <Waiting>{t("Opening the games…")}</Waiting>;
  return <PlaySet opened={opened} home={linkTo("")} next={(run) => <KeepPractising run={run} />} />;
}
