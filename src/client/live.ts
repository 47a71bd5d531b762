/**
 * An element with an id and `data-live="topic"` is replaced by its fresh copy whenever the server says
 * that the topic changed. A copy without `data-live` is final.
 */
export function keepLive(enhance: (part: Element) => void): void {
  const liveParts = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-live]")];
  const shownHtml = new Map<string, string>();
  let source: EventSource | undefined;
  let refreshing = false;
  let stale = false;

  function replace(part: HTMLElement, fresh: HTMLElement): void {
    if (shownHtml.get(part.id) === fresh.outerHTML) return;
    shownHtml.set(part.id, fresh.outerHTML);
    const focusable = (root: Element): HTMLElement[] => [
      ...root.querySelectorAll<HTMLElement>("a, button, [tabindex]"),
    ];
    const focused = focusable(part).indexOf(document.activeElement as HTMLElement);
    const scrolled = part.querySelector(".table")?.scrollLeft ?? 0;
    // The element itself stays, so that a screen reader hears an aria-live one change.
    part.replaceChildren(...fresh.childNodes);
    if (fresh.dataset.live === undefined) delete part.dataset.live;
    enhance(part);
    part.querySelector(".table")?.scrollTo({ left: scrolled });
    focusable(part)[focused]?.focus({ preventScroll: true });
  }

  async function refresh(): Promise<void> {
    stale = true;
    if (refreshing) return;
    refreshing = true;
    try {
      while (stale) {
        stale = false;
        const response = await fetch(location.href, { headers: { "Assay-Live": "1" } });
        const page = new DOMParser().parseFromString(await response.text(), "text/html");
        for (const part of liveParts()) {
          const fresh = page.getElementById(part.id);
          if (fresh) replace(part, fresh);
        }
      }
    } finally {
      refreshing = false;
    }
    if (liveParts().length === 0) source?.close();
  }

  // A browser allows six connections to a site, so a tab in the background gives its own up.
  function connectIfVisible(): void {
    source?.close();
    const topics = new Set(liveParts().map((part) => part.dataset.live));
    if (document.hidden || topics.size === 0) return;
    const query = new URLSearchParams({
      topics: [...topics].join(),
      since: document.body.dataset.since ?? "",
    });
    source = new EventSource(`/events?${query}`);
    source.addEventListener("message", () => void refresh());
  }

  document.addEventListener("stale", () => void refresh());
  document.addEventListener("visibilitychange", connectIfVisible);
  connectIfVisible();
}
