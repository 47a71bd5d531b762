/** The uncovered cell is seen for this long before its row moves. */
const PAUSE_MS = 450;
const MOVE_MS = 700;

const MOVES: Readonly<Record<string, string>> = {
  ArrowRight: "next",
  PageDown: "next",
  " ": "next",
  ArrowLeft: "back",
  PageUp: "back",
  Home: "start",
  End: "end",
};

function rowsIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>("[data-participant]")];
}

function showCurrent(stage: HTMLElement): void {
  const row = stage.querySelector("tr[aria-current]");
  if (row) row.scrollIntoView({ block: "center", behavior: "instant" });
  else scrollTo({ top: 0, behavior: "instant" });
}

/** Makes the change, and then has each row glide from where it was on the screen. */
function withMotion(stage: HTMLElement, change: () => void): void {
  const tops = new Map(
    rowsIn(stage).map((row) => [row.dataset.participant, row.getBoundingClientRect().top]),
  );
  change();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shifts = rowsIn(stage).map((row) => {
    const { top } = row.getBoundingClientRect();
    return { row, shift: (tops.get(row.dataset.participant) ?? top) - top };
  });
  for (const { row, shift } of shifts.filter(({ shift }) => shift !== 0))
    row.animate(
      { translate: [`0 ${shift}px`, "0 0"] },
      { delay: PAUSE_MS, duration: MOVE_MS, easing: "ease-in-out", fill: "backwards" },
    );
}

/** Each step is a page of its own, so the server alone ranks, and a reload keeps the place. */
export function runReveal(stage: HTMLElement): void {
  async function move(name: string): Promise<void> {
    const link = stage.querySelector<HTMLAnchorElement>(`a[data-move=${name}][href]`);
    if (!link) return;
    const { href } = link;
    const response = await fetch(href, { headers: { "Assay-Live": "1" } });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // Such as after being signed out.
    if (!page.getElementById(stage.id)) return location.assign(href);
    const focused = (document.activeElement as HTMLElement | null)?.dataset.move;
    withMotion(stage, () => {
      for (const part of stage.querySelectorAll("[data-stepped]"))
        part.replaceChildren(...(page.getElementById(part.id)?.childNodes ?? []));
      showCurrent(stage);
    });
    stage.querySelector<HTMLElement>(`[data-move=${focused}]`)?.focus({ preventScroll: true });
    history.replaceState(null, "", href);
  }

  // Quick presses are all taken, in order. One that fails can be made again.
  let moves = Promise.resolve();
  function take(event: Event, name: string | undefined): void {
    if (!name) return;
    event.preventDefault();
    moves = moves.then(() => move(name)).catch(reportError);
  }

  document.addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    // A key that is held down must not give the winner away.
    if (event.repeat && event.key in MOVES) event.preventDefault();
    else take(event, MOVES[event.key]);
  });
  stage.addEventListener("click", (event) =>
    take(event, (event.target as Element).closest<HTMLElement>("[data-move]")?.dataset.move),
  );
  showCurrent(stage);
}
