/** A click on a line's number aims the form at that line, and keeps the form in sight. */
export function enableCommenting(form: HTMLFormElement): void {
  const source = form.parentElement as HTMLElement;
  const lines = document.getElementById("lines") as HTMLElement;
  const line = form.elements.namedItem("line") as HTMLInputElement;
  const file = form.querySelector("select");
  const cancel = form.querySelector("[type=reset]") as HTMLElement;

  function aim(number: string): void {
    lines.querySelector("[data-line]")?.removeAttribute("data-line");
    // A line's id counts on through all the files.
    const listedAs = Number(file?.selectedOptions[0]?.dataset.above ?? 0) + Number(number);
    if (number) document.getElementById(`L${listedAs}`)?.setAttribute("data-line", "marked");
    form.classList.toggle("aimed", number !== "");
    cancel.hidden = number === "";
  }

  source.classList.add("commentable");
  lines.addEventListener("click", ({ target }) => {
    const { number } = (target as HTMLElement).dataset;
    if (!number) return;
    const above = Number((target as HTMLElement).parentElement?.id.slice(1)) - Number(number);
    if (file)
      file.selectedIndex = [...file.options].findLastIndex(({ dataset }) => Number(dataset.above) === above);
    line.value = number;
    aim(number);
    form.querySelector("textarea")?.focus({ preventScroll: true });
    (target as HTMLElement).parentElement?.scrollIntoView({ block: "nearest" });
  });
  line.addEventListener("input", () => aim(line.value));
  file?.addEventListener("change", () => aim(line.value));
  form.addEventListener("reset", () => aim(""));
  // A live update brings fresh lines, without the mark.
  new MutationObserver(() => aim(line.value)).observe(lines, { childList: true });
}
