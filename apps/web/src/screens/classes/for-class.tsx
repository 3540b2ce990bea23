import "./classes.css";
import type { GameSet } from "@wordtangle/core";
import type { HandingIn, SavedClass } from "@wordtangle/io/internal/library";
import { assign, withHandingIn } from "@wordtangle/io/internal/results";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { library, libraryChanged, notKeeping } from "../../platform/library.ts";
import { t } from "../../ui/words.ts";
import { Picker } from "../create/picker.tsx";
import { Tick } from "../create/tick.tsx";
import { FormDialog, rememberedForm } from "./form-dialog.tsx";
import { lastClass, rememberClass } from "./last-class.ts";
import { RegisterDialog } from "./register-dialog.tsx";

const NEW_CLASS = "+";

/** Asks which class a set is for, and how its pupils hand in. `handOut` gives the set to share. */
export function useClassChoice(): {
  fields: JSX.Element;
  chosen?: SavedClass;
  handOut(set: GameSet, listId: string): Promise<GameSet>;
} {
  const { value: classes = [] } = useCurrent(() => library.classes.all());
  const [classId, setClassId] = useState(lastClass);
  const [changes, setChanges] = useState<Partial<HandingIn>>({});
  const [dialog, setDialog] = useState<"class" | "form">();
  const chosenIn = (all: readonly SavedClass[]) => {
    const saved = all.find(({ id }) => id === classId);
    return { saved, handingIn: { tapNames: false, ...saved?.handingIn, ...changes } };
  };
  const { saved, handingIn } = chosenIn(classes);
  const close = (): void => setDialog(undefined);
  const change = (part: Partial<HandingIn>): void => {
    setChanges({ ...changes, ...part });
    close();
  };
  const choose = (id: string): void => {
    setDialog(id === NEW_CLASS ? "class" : undefined);
    if (id !== NEW_CLASS) setClassId(id);
  };
  const turnFormOn = (): void => {
    const form = saved?.handingIn.form ?? rememberedForm(classes);
    if (form) change({ form });
    else setDialog("form");
  };

  const handOut = async (set: GameSet, listId: string): Promise<GameSet> => {
    const all = await library.classes.all();
    const { saved, handingIn } = chosenIn(all);
    const shared = withHandingIn(set, handingIn, saved, all);
    rememberClass(saved?.id ?? "");
    if (!saved) return shared;
    await Promise.all([
      assign(library, saved, set, { listId, at: Date.now() }),
      library.classes.note(saved.id, { is: "handing-in", ...handingIn }),
      // If storage is full, these stay in memory, and the teacher is warned of that.
    ]).catch((error) => notKeeping.get() || Promise.reject(error));
    libraryChanged();
    return shared;
  };

  const { form } = handingIn;
  const fields = (
    <div class="for-class">
      <Picker
        label={t("Class|of pupils")}
        options={[
          ["", t("No class")],
          ...classes.map(({ id, name }) => [id, name] as const),
          [NEW_CLASS, t("New class…")],
        ]}
        value={dialog === "class" ? NEW_CLASS : classId}
        onChange={choose}
      />
      {saved && (
        <Tick
          label={t("Pupils tap their name")}
          about={t("First names then travel in the link.")}
          checked={handingIn.tapNames}
          onChange={(tapNames) => change({ tapNames })}
        />
      )}
      <div class="row">
        <Tick
          label={t("Hand in by a form")}
          about={form && new URL(form).host}
          checked={Boolean(form) || dialog === "form"}
          onChange={(on) => (on ? turnFormOn() : change({ form: undefined }))}
        />
        {form && (
          <button type="button" class="tool" onClick={() => setDialog("form")}>
            {t("Change form")}
          </button>
        )}
      </div>
      {dialog === "class" && <RegisterDialog onSaved={choose} onClose={close} />}
      {dialog === "form" && <FormDialog onForm={(form) => change({ form })} onClose={close} />}
    </div>
  );
  return { fields, handOut, chosen: saved };
}
