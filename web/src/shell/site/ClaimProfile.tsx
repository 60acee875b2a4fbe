import { profile } from "../account";
import { api, ask } from "../api";
import { useAction } from "../hooks";
import { Button } from "../ui/controls";
import { toast } from "../ui/messages";
import { Sheet } from "../ui/Sheet";

/** Asks first, since a link from someone else would put this browser's games in their hands. */
export function ClaimProfile({ code, onDone }: { code: string; onDone: () => void }) {
  const act = useAction();
  const claim = async () => {
    profile.value = await ask(api.POST("/ui/profile/claim", { body: { code } }));
    toast("Linked. Your devices now share their games.");
    onDone();
  };
  return (
    <Sheet
      title="Link this device?"
      onClose={onDone}
      actions={
        <>
          <Button onClick={onDone}>Not now</Button>
          <Button kind="primary" onClick={() => act(claim)}>
            Link and merge
          </Button>
        </>
      }
    >
      <div class="stack">
        <p>
          This browser, and any device already linked to it, will share one profile with the device
          that made this link. All the games and progress of both are kept. The name will be that
          device’s, if it has one.
        </p>
        <p>This cannot be undone, so go on only if you made the link yourself.</p>
      </div>
    </Sheet>
  );
}
