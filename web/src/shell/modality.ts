/** Marks the page while it is worked by finger, when base.css draws no ring round the focus. */
export function watchModality(): void {
  const mark = (touch: boolean) => document.documentElement.toggleAttribute("data-touch", touch);
  mark(matchMedia("(hover: none)").matches);
  addEventListener("pointerdown", ({ pointerType }) => mark(pointerType === "touch"), true);
  addEventListener("keydown", () => mark(false), true);
}
