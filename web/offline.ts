import { IS_SINGLE_FILE } from './assets.ts';
import { state } from './state/store.ts';

/** Stores the whole site. A new release waits until every tab of the old one is closed. */
export function keepForOffline(): void {
  if (IS_SINGLE_FILE || state.peek().isEmbedded) return;
  // Where a browser refuses, the site still works while it is online.
  navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
}
