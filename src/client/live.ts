/** Beside a shared part, the rest of a page waits this long and a random while, which spreads a crowd's requests. */
const REST_WAIT_MS = 1500;
const SPREAD_PER_PAGE_MS = 15;
const REST_GAP_MS = 5000;
const POLL_MS = 30_000;

/** Runs one at a time; calls that come meanwhile make one more run. */
function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}

function holdsDraft(part: HTMLElement): boolean {
  return [...part.querySelectorAll<HTMLTextAreaElement>("[data-draft] textarea")].some(
    (field) => field.closest("details")?.open || field.value !== field.defaultValue,
  );
}

/**
 * An element with an id and `data-live="topic"` is replaced by its fresh copy whenever the server says
 * that the topic changed. A copy without `data-live` is final.
 *
 * One part may name in `data-live-from` an address where it is the same for everyone, and so is cheap to serve.
 * `data-live-poll` marks a part that also changes with the clock. A part waits while a `<details data-draft>` in
 * it is open or has been typed in. A page with a `data-live-slow` part is dear to make, and is read every few seconds at most.
 *
 * A part with a form is replaced only when its `data-live-state` changes, so that what is typed stays. Once the page
 * has no copy of a part, it shows its `data-live-gone`. One with no topic is read whenever the others are.
 */
export function keepLive(enhance: (part: Element) => void): void {
  const liveParts = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-live]")];
  const topicsNow = (): Set<string> =>
    new Set(liveParts().flatMap((part) => part.dataset.live?.split(",").filter(Boolean) ?? []));
  const shared = document.querySelector<HTMLElement>("[data-live-from]");
  const shownHtml = new Map<string, string>();
  let source: EventSource | undefined;
  let restIsDue = false;
  let restReadAt = -Infinity;
  let spreadMs = REST_WAIT_MS;

  function replace(part: HTMLElement, fresh: HTMLElement): void {
    if (shownHtml.get(part.id) === fresh.outerHTML || holdsDraft(part)) return;
    const { liveState } = fresh.dataset;
    if (liveState !== undefined && liveState === part.dataset.liveState) return;
    if (liveState !== undefined) part.dataset.liveState = liveState;
    shownHtml.set(part.id, fresh.outerHTML);
    const chosen = part instanceof HTMLSelectElement ? part.value : undefined;
    const focusable = (root: Element): HTMLElement[] => [
      ...root.querySelectorAll<HTMLElement>("a, button, [tabindex]"),
    ];
    const focused = focusable(part).indexOf(document.activeElement as HTMLElement);
    const scrolled = part.querySelector(".table")?.scrollLeft ?? 0;
    // The element itself stays, so that a screen reader hears an aria-live one change.
    part.replaceChildren(...fresh.childNodes);
    if (fresh.dataset.live === undefined) delete part.dataset.live;
    for (const option of part.querySelectorAll("option")) if (option.value === chosen) option.selected = true;
    enhance(part);
    part.querySelector(".table")?.scrollTo({ left: scrolled });
    focusable(part)[focused]?.focus({ preventScroll: true });
  }

  function showGone(part: HTMLElement): void {
    const { liveGone } = part.dataset;
    if (liveGone === undefined || part.textContent === liveGone) return;
    shownHtml.delete(part.id);
    part.textContent = liveGone;
  }

  async function read(address: string, parts: () => HTMLElement[]): Promise<void> {
    // A server that is out of reach leaves the page as it is, until the events connect again.
    const html = await fetch(address, { headers: { "Assay-Live": shared ? "rest" : "1" } })
      .then((response) => (response.status < 500 ? response.text() : ""))
      .catch(() => "");
    const page = new DOMParser().parseFromString(html, "text/html");
    const isOwnPage = html !== "" && page.body.dataset.owner === document.body.dataset.owner;
    for (const part of parts()) {
      const fresh = page.getElementById(part.id);
      if (fresh) replace(part, fresh);
      else if (isOwnPage) showGone(part);
    }
    if (topicsNow().size === 0) source?.close();
  }

  const readRest = coalesced(() =>
    read(document.body.dataset.liveAt ?? location.href, () => liveParts().filter((part) => part !== shared)),
  );
  const readShared = coalesced(async () => {
    if (shared?.dataset.liveFrom) await read(shared.dataset.liveFrom, () => [shared]);
  });

  function refresh(): void {
    if (!shared && !document.querySelector("[data-live-slow]")) return void readRest();
    void readShared();
    if (restIsDue) return;
    restIsDue = true;
    setTimeout(
      () => {
        restIsDue = false;
        restReadAt = performance.now();
        void readRest();
      },
      Math.max(REST_WAIT_MS, restReadAt + REST_GAP_MS - performance.now()) + Math.random() * spreadMs,
    );
  }

  // A browser allows six connections to a site, so a tab in the background gives its own up.
  function connectIfVisible(): void {
    source?.close();
    const topics = topicsNow();
    if (document.hidden || topics.size === 0) return;
    const query = new URLSearchParams({
      topics: [...topics].join(),
      since: document.body.dataset.since ?? "",
    });
    source = new EventSource(`/events?${query}`);
    source.addEventListener("message", refresh);
    source.addEventListener("crowd", ({ data }) => {
      spreadMs = Number(data) * SPREAD_PER_PAGE_MS;
    });
  }

  if (document.querySelector("[data-live-poll]")) setInterval(() => document.hidden || refresh(), POLL_MS);
  document.addEventListener("stale", () => void Promise.all([readShared(), readRest()]));
  document.addEventListener(
    "toggle",
    ({ target }) => (target as Element).matches("[data-draft]:not([open])") && refresh(),
    { capture: true },
  );
  document.addEventListener("visibilitychange", connectIfVisible);
  connectIfVisible();
}
