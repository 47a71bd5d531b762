const DWELL_MS = 8000;
/** Of the window's height, so that no row is only ever seen cut off. */
const STRIDE = 0.7;

/** Moves down a screenful at a time, then to the next page of rows, and after the last to the first. */
export function runProjector(board: HTMLElement): void {
  const pause = document.querySelector<HTMLInputElement>("#pause");

  function turnPage(): void {
    const next = board.querySelector<HTMLAnchorElement>("a[rel=next]");
    const address = new URL(board.dataset.liveFrom ?? "", location.href);
    address.search = next?.search ?? "";
    board.dataset.liveFrom = address.href;
    document.dispatchEvent(new Event("stale"));
    scrollTo({ top: 0, behavior: "instant" });
  }

  setInterval(() => {
    if (pause?.checked || document.hidden) return;
    if (scrollY + innerHeight < document.documentElement.scrollHeight - 2) scrollBy(0, innerHeight * STRIDE);
    else turnPage();
  }, DWELL_MS);
}
