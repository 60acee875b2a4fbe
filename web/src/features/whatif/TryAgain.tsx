import type { PanelProps } from "../../shell";
import WhatIf from "./WhatIf";

export default function TryAgain(props: PanelProps) {
  return <WhatIf {...props} question />;
}
