import { useLayoutEffect } from "preact/hooks";
import { dropIfStray } from "../taps";
import { IconButton } from "../ui/controls";
import "./transport.css";

interface TransportProps {
  ply: number;
  plies: number;
  /** Such as "turn 9 of 22". */
  progress: string;
  playing: boolean;
  seek: (ply: number) => void;
  back: () => void;
  forward: () => void;
  toggle: () => void;
}

export function Transport(props: TransportProps) {
  const { ply, plies, progress, playing, seek, back, forward, toggle } = props;
  useLayoutEffect(() => {
    const keys: Record<string, () => void> = {
      ArrowLeft: back,
      ArrowRight: forward,
      Home: () => seek(0),
      End: () => seek(plies),
    };
    const press = (event: KeyboardEvent) => {
      const action = keys[event.key];
      const typing =
        event.target instanceof Element && event.target.closest("select, input:not([type=range])");
      if (!action || typing || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return (
    <div class="transport" role="group" aria-label="Replay">
      <IconButton icon="first" label="Start" class="far" onClick={() => seek(0)} />
      <IconButton icon="back" label="Previous move" onClick={back} />
      <IconButton
        kind="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={toggle}
      />
      <IconButton icon="next" label="Next move" onClick={forward} />
      <IconButton icon="last" label="End" class="far" onClick={() => seek(plies)} />
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={progress}
        min={0}
        max={plies}
        value={ply}
        onTouchStart={dropIfStray} // a slider moves at a touch, with no click
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
