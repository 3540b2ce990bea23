import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NumberField } from "../../ui/fields.tsx";

/** A number from 1 that takes effect as it is typed. One out of range is corrected on leaving. */
export function WholeNumber(props: {
  label: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}): JSX.Element {
  const { label, value, max, onChange } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const nearest = (text: string): number => Math.min(max, Math.max(1, Math.round(Number(text))));
  const type = (text: string): void => {
    setTyped(text);
    if (String(nearest(text)) === text) onChange(nearest(text));
  };
  const leave = (): void => {
    if (typed && nearest(typed) !== value) onChange(nearest(typed));
    setTyped(null);
  };
  return (
    <div onFocusOut={leave}>
      <NumberField label={label} min={1} max={max} value={typed ?? `${value}`} onChange={type} />
    </div>
  );
}
