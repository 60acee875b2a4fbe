import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes, IconButton } from "./controls";
import { Announcements, dropNews, ToastSlot } from "./messages";
import "./sheet.css";

interface SheetProps {
  title: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
  /** Buttons that stay in sight while the rest scrolls. */
  actions?: ComponentChildren;
  /** Decoration for the head, in which case the title comes below it. */
  banner?: ComponentChildren;
  wide?: boolean;
  class?: string;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the foot. */
export function Sheet({ title, onClose, children, actions, banner, wide, ...rest }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // A drag that selects text and ends outside is a click there too, but should close nothing.
  const pressedOutside = useRef(false);

  useLayoutEffect(() => {
    dropNews();
    const opener = document.activeElement;
    const element = dialog.current;
    // Safari has showModal from 15.4. Before that the styles alone cover the page.
    if (element?.showModal) element.showModal();
    else element?.setAttribute("open", "");
    (element?.querySelector<HTMLElement>("[autofocus]") ?? element)?.focus();
    return () => {
      element?.close?.();
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "wide", rest.class)}
      aria-labelledby={heading}
      tabIndex={-1}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
      onKeyDown={(event) => {
        event.stopPropagation(); // the table's shortcuts rest while a sheet is over it
        if (event.key !== "Escape") return;
        event.preventDefault();
        onClose();
      }}
    >
      <div class="sheet-paper">
        <div class="sheet-head">
          <ToastSlot>{banner ?? <h2 id={heading}>{title}</h2>}</ToastSlot>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="sheet-body" tabIndex={0}>
          {banner && <h2 id={heading}>{title}</h2>}
          {children}
        </div>
        {actions && <div class="sheet-actions">{actions}</div>}
      </div>
      <Announcements />
    </dialog>
  );
}
