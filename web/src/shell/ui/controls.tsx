import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icons";
import "./controls.css";

/** Joins the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon"> & {
  kind?: "primary" | "quiet" | "danger";
  icon?: IconName;
  class?: string;
};

export function Button({ kind, icon, children, class: extra, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", kind, extra)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  const names = classes("icon-only", rest.class);
  return <Button kind="quiet" aria-label={label} title={label} {...rest} class={names} />;
}

interface Labelled {
  label: ComponentChildren;
  help?: ComponentChildren;
}

/** A label above one input, select or textarea. */
export function Field({ label, help, children }: Labelled & { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
      {help && <span class="field-help">{help}</span>}
    </label>
  );
}

interface SwitchProps extends Labelled {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, help, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {help && <span class="field-help">{help}</span>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface PickProps<Value> extends Labelled {
  value: Value;
  options: readonly (readonly [value: Value, label: ComponentChildren])[];
  onChange: (value: Value) => void;
}

/** One of a few, all in sight. */
export function Choice<Value>({ label, help, value, options, onChange }: PickProps<Value>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="choice">
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {help && <span class="field-help">{help}</span>}
    </fieldset>
  );
}

/** One of many, in a menu. */
export function Select<Value>({ label, help, value, options, onChange }: PickProps<Value>) {
  return (
    <Field label={label} help={help}>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => {
          const chosen = options[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([option, text], index) => (
          <option key={String(option)} value={index}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface FoldProps {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, open, children }: FoldProps) {
  return (
    <details class="fold" open={open}>
      <summary>
        <Icon name="next" />
        {title}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Loading() {
  return (
    <p class="loading" role="status">
      One moment…
    </p>
  );
}

/** Puts one of our own SVG files in the page, so that `<use>` and `url()` find its parts. */
export function Sprite({ svg }: { svg: string }) {
  return <div class="sprite" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
