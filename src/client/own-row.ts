/** Everyone is sent the same table of standings, so the reader's row is marked here. */
export function markOwnRow(): void {
  const id = document.querySelector<HTMLElement>("#own-row [data-participant]")?.dataset.participant;
  document.querySelector(`#board [data-participant="${id}"]`)?.setAttribute("aria-current", "true");
}
