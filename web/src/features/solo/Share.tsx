import type { QuiltData } from "../../games/calico";
import { Button, shareText } from "../../shell";
import { type Daily, summary } from "./dailies";

interface ShareProps {
  day: string;
  daily: Daily;
  quilt: QuiltData;
  par: number | undefined;
}

export function Share({ day, daily, quilt, par }: ShareProps) {
  const text = summary(day, daily, quilt, par);
  return (
    <div class="solo-share">
      <p>{text}</p>
      <Button kind="primary" icon="share" onClick={() => shareText(text)}>
        Share
      </Button>
    </div>
  );
}
