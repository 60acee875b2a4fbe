const ranks: number[] = [];

/**
 * The build turns each stylesheet that is not in the first load into a call of this. They cascade
 * by rank, whichever comes first. The page's policy bars `<style>`, so they join its one sheet.
 */
export function addStyles(rank: number, css: string): void {
  const sheet = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.sheet;
  const later = ranks.filter((other) => other > rank).length;
  sheet?.insertRule(`@media all{${css}}`, sheet.cssRules.length - later);
  ranks.push(rank);
}
