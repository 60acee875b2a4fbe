import type { ComponentChildren } from "preact";
import { useAction } from "../hooks";
import { Button } from "./controls";
import { Sheet } from "./Sheet";

export interface ConfirmProps {
  /** A question, such as "Leave the table?". */
  title: string;
  /** The words on the button that says yes. */
  action: string;
  /** The sheet closes once this is done, and says why if it fails. */
  onConfirm: () => unknown;
  onClose: () => void;
  disabled?: boolean;
  children?: ComponentChildren;
}

/** Asks before an act that cannot be taken back. */
export function Confirm({ title, action, onConfirm, onClose, disabled, children }: ConfirmProps) {
  const act = useAction();
  const confirm = async () => {
    await onConfirm();
    onClose();
  };
  return (
    <Sheet
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="danger" disabled={disabled} onClick={() => act(confirm)}>
            {action}
          </Button>
        </>
      }
    >
      <div class="stack">{children}</div>
    </Sheet>
  );
}
