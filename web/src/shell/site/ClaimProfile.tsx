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
    toast("Your games are on this device now.");
    onDone();
  };
  return (
    <Sheet
      title="Bring your games here?"
      onClose={onDone}
      actions={
        <>
          <Button onClick={onDone}>Not now</Button>
          <Button kind="primary" onClick={() => act(claim)}>
            Use my profile here
          </Button>
        </>
      }
    >
      <p>
        This browser will take on the name, games and progress of the device that made this link,
        and bring its own tables along. Go on only if you made the link yourself.
      </p>
    </Sheet>
  );
}
