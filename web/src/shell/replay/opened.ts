import { useEffect, useRef, useState } from "preact/hooks";

const inHistory = (): string | undefined => history.state?.panel;

/** The panel in the replay's place. It is a step in the browser's history, so Back closes it. */
export function useOpenedPanel() {
  const [id, setId] = useState(inHistory);
  const closing = useRef(false);
  useEffect(() => {
    const follow = () => {
      closing.current = false;
      setId(inHistory());
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return {
    id,
    open(panel: string) {
      history.pushState({ panel }, "");
      setId(panel);
    },
    close() {
      // Going back takes a moment, in which a second tap would leave the replay too.
      if (!closing.current) history.back();
      closing.current = true;
    },
  };
}
