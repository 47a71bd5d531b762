import { ServerClock } from "./server-clock.js";

const TICK_MS = 2000;

/** Has the page's live parts read again at the time in `data-arrives`, when a recorded announcement is due. */
export function awaitArrivals(): void {
  const clock = new ServerClock();
  setInterval(() => {
    const due = document.querySelector<HTMLElement>("[data-arrives]")?.dataset.arrives;
    if (due && !document.hidden && (clock.now() ?? 0) >= Number(due))
      document.dispatchEvent(new Event("stale"));
  }, TICK_MS);
}
