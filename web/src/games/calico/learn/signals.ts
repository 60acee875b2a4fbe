/** What the table and the guide above it tell each other. */

import { signal } from "@preact/signals";

/** The placement that is pinned and not yet confirmed. */
export const heldMove = signal<string | null>(null);

/** The cells that a lesson is about. The rest of the quilt is dimmed while there are any. */
export const spotlight = signal<readonly string[]>([]);
