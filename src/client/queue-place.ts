const LEAST_WAIT_MS = 2000;
const WAIT_MS_PER_PLACE = 50;
const LONGEST_WAIT_MS = 30_000;

/** Keeps a waiting submission's place up to date. The further back it is, the less often it asks. */
export async function followQueuePlace(): Promise<void> {
  const find = (): HTMLElement | null => document.querySelector("[data-place-from]");
  for (let shown = find(); shown; shown = find()) {
    const waitMs = LEAST_WAIT_MS + Number(shown.dataset.place || 0) * WAIT_MS_PER_PLACE;
    await new Promise((resolve) => setTimeout(resolve, Math.min(waitMs, LONGEST_WAIT_MS)));
    if (document.hidden || !shown.isConnected) continue;
    const { place, text }: { place?: number; text?: string } = await fetch(shown.dataset.placeFrom ?? "")
      .then((response) => response.json())
      .catch(() => ({}));
    if (!text || String(place) === shown.dataset.place) continue;
    shown.dataset.place = String(place);
    shown.textContent = text;
    shown.hidden = false;
  }
}
