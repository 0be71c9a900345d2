import clsx from "clsx";
import { type InputHTMLAttributes, type ReactElement, type ReactNode, useState } from "react";

interface Labelled {
  label: string;
  hint?: string;
  /** Puts the label above the control. */
  stacked?: boolean;
}

interface Controlled<Value> {
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

type InputProps<Value> = Controlled<Value> & Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "onChange">;

export function Field({ label, hint, stacked, children }: Labelled & { children: ReactNode }): ReactElement {
  return (
    <label className={clsx("field", { stacked })}>
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      {children}
    </label>
  );
}

export function TextField({ label, hint, onChange, ...input }: Labelled & InputProps<string>): ReactElement {
  return (
    <Field label={label} hint={hint} stacked>
      <input className="input" {...input} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

export function SwitchField({ value, onChange, disabled, ...field }: Labelled & Controlled<boolean>): ReactElement {
  return (
    <Field {...field}>
      <input
        className="switch"
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
    </Field>
  );
}

interface SelectProps<Value> extends Labelled, Controlled<Value> {
  options: readonly Value[];
  nameOf: (option: Value) => string;
}

export function SelectField<Value extends string | number>(props: SelectProps<Value>): ReactElement {
  const { value, options, nameOf, onChange, disabled, ...field } = props;
  return (
    <Field {...field}>
      <select
        className="input"
        value={value}
        disabled={disabled}
        onChange={({ target }) => onChange(options[target.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** An empty box is null. Text on its way to a number, such as a lone minus sign, is left as typed. */
export function NumberInput({ value, onChange, ...input }: InputProps<number | null>): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      className="input"
      type="number"
      {...input}
      value={typed ?? value ?? ""}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value === "" ? null : target.valueAsNumber);
      }}
    />
  );
}

export function Chip({ value, onChange, children }: Controlled<boolean> & { children: string }): ReactElement {
  return (
    <button type="button" className="chip" aria-pressed={value} onClick={() => onChange(!value)}>
      {children}
    </button>
  );
}
