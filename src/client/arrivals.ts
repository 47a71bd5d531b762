import { ServerClock } from "./server-clock.js";

const TICK_MS = 2000;

/** Has the page's live parts read again at the time in `data-arrives`, when a recorded announcement is due. */
export function awaitArrivals(): void {
  const clock = new ServerClock();
  setInterval(() => {
    const awaited = [...document.querySelectorAll<HTMLElement>("[data-arrives]")];
    if (!document.hidden && awaited.some(({ dataset }) => (clock.now() ?? 0) >= Number(dataset.arrives)))
      document.dispatchEvent(new Event("stale"));
  }, TICK_MS);
}
