import { useEffect, useRef } from "preact/hooks";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";

/** Stands in for the board until the device has reached the next player. */
export function PassDevice({ name, onReveal }: { name: string; onReveal: () => void }) {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.querySelector("button")?.focus(), [name]);
  return (
    <div ref={card} class="interlude pass-device card stitched stack">
      <Icon name="people" />
      <h2>
        Pass the device to <bdi>{name}</bdi>
      </h2>
      <p class="muted">Everyone else, look away: hands are secret.</p>
      <Button kind="primary" icon="eye" onClick={onReveal}>
        Show my hand
      </Button>
    </div>
  );
}
