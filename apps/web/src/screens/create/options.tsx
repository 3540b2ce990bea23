import { DIFFICULTIES, LIMITS, UNLIMITED } from "@wordtangle/core";
import { printable, withoutArticle } from "@wordtangle/io";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Choice } from "../../ui/fields.tsx";
import { type Draft, type Layout, withLayout, withTitle } from "./draft.ts";
import { edit } from "./draft-store.ts";
import { WholeNumber } from "./whole-number.tsx";

const UNDO_BUDGETS = [UNLIMITED, 10, 5, 4, 3, 2, 1, 0];
const FIRST_SIZE = { width: 10, height: 10 };

const change = (layout: Partial<Layout>): void => edit((draft) => withLayout(draft, layout));

/** The title and the undo budget, and the options that shape the grids. */
export function Options({ draft, problem }: { draft: Draft; problem?: string }): JSX.Element {
  const { title, undos, layout, keepsGrid, rows } = draft;
  const hasArticles = useMemo(() => rows.some(({ text }) => withoutArticle(text) !== text), [rows]);
  return (
    <section class="card stack" aria-labelledby="create-options">
      <h2 id="create-options">Options</h2>
      <div class="create-pair">
        <label class="field">
          Title
          <input
            dir="auto"
            placeholder="WordTangle"
            value={title}
            onInput={({ currentTarget }) =>
              edit((old) => withTitle(old, printable(currentTarget.value)))
            }
          />
        </label>
        <label class="field">
          Undos per letter
          <select
            value={undos}
            onChange={({ currentTarget }) =>
              edit((old) => ({ ...old, undos: +currentTarget.value }))
            }
          >
            {UNDO_BUDGETS.map((budget) => (
              <option key={budget} value={budget}>
                {budget === UNLIMITED ? "Unlimited" : budget}
              </option>
            ))}
          </select>
        </label>
      </div>
      {!keepsGrid && (
        <>
          <Choice
            label="Difficulty"
            options={DIFFICULTIES}
            value={layout.difficulty}
            onChange={(difficulty) => change({ difficulty })}
          />
          {hasArticles && (
            <Choice
              label="Articles in the grid"
              options={["keep", "drop"]}
              names={{ keep: "Keep articles", drop: "Leave them out" }}
              value={layout.dropArticles ? "drop" : "keep"}
              onChange={(choice) => change({ dropArticles: choice === "drop" })}
            />
          )}
          <MoreOptions layout={layout} problem={problem} />
        </>
      )}
    </section>
  );
}

function MoreOptions({ layout, problem }: { layout: Layout; problem?: string }): JSX.Element {
  const { perGame, size, effort, foldAccents, seed } = layout;
  const side = (label: string, name: "width" | "height"): JSX.Element => (
    <WholeNumber
      label={label}
      value={size![name]}
      max={LIMITS.gridSide}
      onChange={(tiles) => change({ size: { ...size!, [name]: tiles } })}
    />
  );
  return (
    <details class="create-more">
      <summary>More options</summary>
      <div class="stack">
        <div class="create-pair">
          <WholeNumber
            label="Words per game"
            value={perGame}
            max={LIMITS.generatedWords}
            onChange={(perGame) => change({ perGame })}
          />
          <label class="field">
            Seed
            <input
              autocomplete="off"
              value={seed}
              onInput={({ currentTarget }) => change({ seed: currentTarget.value })}
            />
          </label>
        </div>
        <Choice
          label="Grid size"
          options={["smallest", "exact"]}
          value={size ? "exact" : "smallest"}
          onChange={(choice) => change({ size: choice === "exact" ? FIRST_SIZE : null })}
        />
        {size && (
          <div class="create-pair">
            {side("Width", "width")}
            {side("Height", "height")}
          </div>
        )}
        {/* The preview says this too, but has scrolled out of sight by here. */}
        {size && problem && <p class="problem">{problem}</p>}
        <Choice
          label="Effort"
          options={["normal", "high"]}
          names={{ high: "High: a tighter grid" }}
          value={effort}
          onChange={(effort) => change({ effort })}
        />
        <Choice
          label="Accents in the grid"
          options={["keep", "fold"]}
          names={{ keep: "Keep É, Ñ", fold: "Fold to E, N" }}
          value={foldAccents ? "fold" : "keep"}
          onChange={(choice) => change({ foldAccents: choice === "fold" })}
        />
      </div>
    </details>
  );
}
