import { useState } from "preact/hooks";
import { profile, rename } from "../account";
import { useAction } from "../hooks";
import { Button } from "../ui/controls";
import { toast } from "../ui/messages";
import { NameField } from "../ui/NameField";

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
      <NameField label={question} placeholder="Your name" name={name} onChange={setName} />
      <Button type="submit">Save</Button>
    </form>
  );
}
