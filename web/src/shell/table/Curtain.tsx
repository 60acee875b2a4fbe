/** Where people share a screen, no hand is shown until somebody asks for it. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Confirm, type ConfirmProps } from "../ui/Confirm";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";

/** Whether the curtain hides this seat's hand, and how to lift it. It falls when the seat changes. */
export function useCurtain(seat: number | null): [down: boolean, lift: () => void] {
  const [shown, show] = useState<number | null>(null);
  useLayoutEffect(() => show(null), [seat]);
  return [seat !== null && seat !== shown, () => show(seat)];
}

/** Stands in for the board until the device has reached the next player. */
export function Curtain({ name, onLift }: { name: string; onLift: () => void }) {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.querySelector("button")?.focus(), [name]);
  const lift = () => {
    const board = card.current?.parentElement;
    onLift();
    requestAnimationFrame(() => board?.querySelector<HTMLElement>("[data-hand] button")?.focus());
  };
  return (
    <div ref={card} class="interlude pass-device card stitched stack">
      <Icon name="people" />
      <h2>
        Pass the device to <bdi>{name}</bdi>
      </h2>
      <p class="muted">Everyone else, look away: hands are secret.</p>
      <Button kind="primary" icon="eye" onClick={lift}>
        Show my hand
      </Button>
    </div>
  );
}

type Answers = Pick<ConfirmProps, "onConfirm" | "onClose">;

export function ConfirmRecord(answers: Answers) {
  return (
    <Confirm title="Save the record now?" action="Save it" {...answers}>
      <p>The game is not over, and the record shows everyone’s hand.</p>
    </Confirm>
  );
}

export function ConfirmHands(answers: Answers) {
  return (
    <Confirm title="Show the hands?" action="Show them" {...answers}>
      <p>
        The game is not over. The replay and the coach’s review will show the hands of everyone who
        plays at this screen.
      </p>
    </Confirm>
  );
}
