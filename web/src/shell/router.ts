import { signal } from "@preact/signals";

export const path = signal(location.pathname);

/** Counts links pasted over the open page, which change only the fragment and load nothing. */
export const pasted = signal(0);

export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  if (path.peek() !== location.pathname) scrollTo(0, 0);
  path.value = location.pathname;
}

/** The `:name` parts of a pattern such as "/t/:id", or null if the path does not fit it. */
export function match(pattern: string, pathname: string): Record<string, string> | null {
  const expression = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
  const found = expression.exec(pathname);
  return found && { ...found.groups };
}

/** Makes every plain link to one of our pages change the page without a load. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    path.value = location.pathname;
  });
  addEventListener("hashchange", () => {
    if (location.hash.includes("=")) pasted.value++;
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.download) return;
    if (!link.getAttribute("href")?.startsWith("/")) return;
    event.preventDefault();
    navigate(link.href);
  });
}

/** A value after the address's "#", where codes travel because browsers never send that part. */
export function fragment(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

export function setFragment(text: string): void {
  history.replaceState(history.state, "", location.pathname + (text && `#${text}`));
}
