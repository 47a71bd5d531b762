/** A box that ticks those of every row in its table. It is hidden without JavaScript. */
export function enableTickAll(all: HTMLInputElement): void {
  const table = all.closest("table");
  const boxes = [...(table?.querySelectorAll<HTMLInputElement>("tbody [type=checkbox]") ?? [])];
  all.hidden = false;
  table?.addEventListener("change", ({ target }) => {
    if (target === all) for (const box of boxes) box.checked = all.checked;
    const ticked = boxes.filter(({ checked }) => checked).length;
    all.checked = ticked === boxes.length;
    all.indeterminate = ticked > 0 && !all.checked;
  });
}
