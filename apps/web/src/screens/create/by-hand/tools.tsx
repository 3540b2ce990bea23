import { type GridFlaw, LIMITS, type TanglePuzzle } from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/dialog.tsx";
import { DialogFooter } from "../../../ui/dialog-footer.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { t } from "../../../ui/words.ts";
import { editing } from "../open-lists.ts";

function describe(flaw: GridFlaw, { rounds }: TanglePuzzle): string {
  const place = { row: flaw.cells[0]!.row + 1, column: flaw.cells[0]!.column + 1 };
  return flaw.flaw === "second-path"
    ? t("{word} has a second path, at row {row}, column {column}.", {
        word: rounds[flaw.round]!.answer,
        ...place,
      })
    : t("A rude word runs through row {row}, column {column}.", place);
}

/** Second paths and rude words, which are announced as they appear. */
export function Flaws(props: { flaws: readonly GridFlaw[]; puzzle: TanglePuzzle }): JSX.Element {
  const sentences = new Set(props.flaws.map((flaw) => describe(flaw, props.puzzle)));
  return (
    <div role="alert">
      {[...sentences].map((sentence) => (
        <p key={sentence} class="problem">
          {sentence}
        </p>
      ))}
    </div>
  );
}

/** Steps through the list's own history. */
export function UndoRedo({ onTurn }: { onTurn: () => void }): JSX.Element {
  const opened = editing();
  const { done, undone } = opened.history.steps.use();
  // Steps from before this screen are not undone here, where their effect cannot be seen.
  const [earlier] = useState(done.at(-1)?.state);
  const action = (can: boolean, turn: () => void) => ({
    "aria-disabled": !can,
    onClick(): void {
      if (!can) return;
      turn();
      opened.history.dismiss();
      onTurn();
    },
  });
  return (
    <>
      <button
        type="button"
        class="button"
        {...action(done.at(-1)?.state !== earlier, () => opened.undo())}
      >
        <Icon name="undo" />
        {t("Undo")}
      </button>
      <button type="button" class="button" {...action(undone.length > 0, () => opened.redo())}>
        {t("Redo")}
      </button>
    </>
  );
}

/** The grid's width and height. A number takes effect on Enter, or on leaving its field. */
export function GridSize(props: {
  width: number;
  height: number;
  onChange: (size: { width: number } | { height: number }) => Promise<void>;
}): JSX.Element {
  const [typed, setTyped] = useState<{ width?: string; height?: string }>({});
  const field = (side: "width" | "height", label: string): JSX.Element => (
    <label class="field">
      {label}
      <input
        type="number"
        required
        min={1}
        max={LIMITS.gridSide}
        value={typed[side] ?? props[side]}
        onInput={({ currentTarget }) => setTyped({ [side]: currentTarget.value })}
        onChange={async ({ currentTarget: input }) => {
          if (!input.reportValidity()) return;
          const wanted = input.valueAsNumber;
          await props.onChange(side === "width" ? { width: wanted } : { height: wanted });
          setTyped((now) => ({ ...now, [side]: undefined }));
        }}
      />
    </label>
  );
  return (
    <div class="field-pair">
      {field("width", t("Width"))}
      {field("height", t("Height"))}
    </div>
  );
}

/** Asks for a tile's letter, which brings up a phone's keyboard. */
export function TileDialog(props: {
  letter: string;
  /** Gives whether the text was one letter. */
  onLetter: (typed: string) => boolean;
  onRelease?: () => void;
  onClose: () => void;
}): JSX.Element {
  const { onRelease, onClose } = props;
  const [typed, setTyped] = useState(props.letter);
  const [refused, setRefused] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (props.onLetter(typed)) onClose();
    else setRefused(true);
  };
  const release = (): void => {
    onRelease!();
    onClose();
  };
  return (
    <Dialog title={t("Change a tile")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          {t("Letter")}
          <input
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <Problem>{refused && t("A tile holds one letter.")}</Problem>
        <DialogFooter action={t("Pin")} onCancel={onClose}>
          {onRelease && (
            <button type="button" class="button" onClick={release}>
              {t("Unpin")}
            </button>
          )}
        </DialogFooter>
      </form>
    </Dialog>
  );
}
