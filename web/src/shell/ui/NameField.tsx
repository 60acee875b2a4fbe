import { LONGEST_NAME } from "../account";
import { Field } from "./controls";

interface NameFieldProps {
  label: string;
  placeholder?: string;
  name: string;
  onChange: (name: string) => void;
}

export function NameField({ label, placeholder, name, onChange }: NameFieldProps) {
  return (
    <Field label={label}>
      <input
        required
        placeholder={placeholder}
        dir="auto"
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}
