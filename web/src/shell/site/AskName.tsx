import { useState } from "preact/hooks";
import { LONGEST_NAME, profile, rename } from "../account";
import { useAction } from "../hooks";
import { Button, Field } from "../ui/controls";
import { toast } from "../ui/messages";

/** Asks for a name, where one would be seen, until the profile has one. */
export function AskName({ question }: { question: string }) {
  const [name, setName] = useState("");
  const act = useAction();
  if (profile.value.name) return null;
  return (
    <form
      class="ask-name"
      onSubmit={(event) => {
        event.preventDefault();
        const sheet = event.currentTarget.closest("dialog");
        act(async () => {
          await rename(name);
          sheet?.focus(); // since this form goes
          toast("Your name is saved.");
        });
      }}
    >
      <Field label={question}>
        <input
          required
          placeholder="Your name"
          dir="auto"
          autocomplete="nickname"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit">Save</Button>
    </form>
  );
}
