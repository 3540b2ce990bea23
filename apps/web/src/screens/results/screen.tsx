import "./results.css";
import { withFormsOf } from "@wordtangle/io/internal/library";
import { assignmentsOf, idOfSetCode, setToShow } from "@wordtangle/io/internal/results";
import { type HandedOut, isListId } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { library } from "../../platform/library.ts";
import { navigate, remember, type ScreenProps } from "../../platform/router.ts";
import { ErrorPage, Page } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { sharedValue } from "../../ui/shared-value.ts";
import { t } from "../../ui/words.ts";
import { AddResults } from "./add-results.tsx";
import { describeAssignment } from "./describe.ts";
import { type FiledCodes, inbox } from "./inbox.ts";
import { PracticeTables } from "./practice-tables.tsx";
import { Report } from "./report.tsx";
import { resultsRoute } from "./results-link.tsx";
import { SetResults } from "./set-results.tsx";
import { WaitingResults } from "./waiting-results.tsx";

/** A report on its way from one screen to the next. */
const carried = sharedValue<FiledCodes | undefined>(undefined);

/** Goes to the list that some results were put with, and reports on them there. */
export function showFiled(filed: FiledCodes, options?: { replace: boolean }): void {
  const [first] = filed.sets;
  carried.set(filed);
  navigate(first ? resultsRoute(first.handedOut) : "#/results", options);
}

/** #/results/LIST/SET: what pupils have handed in. With no list, it takes the codes of any. */
export default function ResultsScreen({ args: [named, setId] }: ScreenProps): JSX.Element | null {
  const listId = isListId(named) ? named : undefined;
  const [filed, setFiled] = useState(carried.get());
  const [pastes, setPastes] = useState(0);
  const [picked, setPicked] = useState<string>();
  useEffect(() => carried.set(undefined), []);
  const { value, error } = useCurrent(async () => ({
    list: listId && (await library.open(listId).read()),
    sets: listId ? await library.sets(listId) : [],
    waiting: await inbox.waiting(),
  }));
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!value) return null;
  const { list, sets, waiting } = value;
  if (named && !list) return <ErrorPage message={t("That list is not in this browser.")} />;

  const assignments = assignmentsOf(sets);
  const hasResults = ({ results }: HandedOut): boolean => results.length > 0;
  // An older set with no results was probably a draft, so it is not offered.
  const offered = assignments.filter(({ handedOut }, at) => handedOut.some(hasResults) || at === 0);
  const wanted =
    sets.find(({ code }) => (picked ? code === picked : setId && idOfSetCode(code) === setId)) ??
    setToShow(sets);
  const shown = assignments.find(({ handedOut }) => handedOut.includes(wanted!));
  const given = shown?.sets[0];
  const set = given && list ? withFormsOf(list, given) : given;
  const pick = (code: string): void => {
    setPicked(code);
    remember({}, resultsRoute({ listId: listId!, code }));
  };
  const onFiled = (news: FiledCodes): void => {
    const own = news.sets.find(({ handedOut }) => handedOut.listId === listId);
    if (own) pick(own.handedOut.code);
    if (!listId && news.sets.length > 0) showFiled(news);
    else setFiled(news);
    setPastes((count) => count + 1);
  };
  return (
    <Page
      title={t("Results")}
      subtitle={list ? list.title : undefined}
      back={listId ? `#/create/list/${listId}` : "#/teachers"}
      class="wide stack results"
    >
      <AddResults listId={listId} onFiled={onFiled} />
      <div class="filed" role="status">
        {filed && <Report filed={filed} shown={shown?.handedOut ?? []} />}
      </div>
      {shown && (offered.length > 1 || !offered.includes(shown)) && (
        <label class="field">
          {t("Set|of games")}
          <select
            value={shown.handedOut[0]!.code}
            onChange={({ currentTarget }) => pick(currentTarget.value)}
          >
            {[...new Set([...offered, shown])].map((each) => (
              <option key={each.id} value={each.handedOut[0]!.code}>
                {describeAssignment(each)}
              </option>
            ))}
          </select>
        </label>
      )}
      {shown && set && (
        // Only the latest news is shown: a paste ends the offer to undo, and a removal the report.
        <SetResults
          key={`${shown.id} ${pastes}`}
          set={set}
          assignment={shown}
          onRemove={() => setFiled(undefined)}
        />
      )}
      {shown && !set && <p class="problem">{t("Update WordTangle to read this set.")}</p>}
      {list && !shown && (
        <p class="card center">{t("No set has been handed out from this list.")}</p>
      )}
      {!listId && <PracticeTables />}
      <WaitingResults results={waiting} />
      <p class="muted">
        {t(
          "A determined pupil can forge a code, or play first under another name. Use these results to see what needs teaching, and not for marks that matter.",
        )}
      </p>
    </Page>
  );
}
