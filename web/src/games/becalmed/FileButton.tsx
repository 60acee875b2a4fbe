import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, type IconName } from "../../shell";

interface FileButtonProps {
  icon: IconName;
  accept?: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ icon, accept, onFile, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = ""; // or the same file, once mended, could not be chosen again
        }}
      />
    </>
  );
}
