/** A click on a line's number aims the form at that line, and keeps the form in sight. */
export function enableCommenting(form: HTMLFormElement): void {
  const source = form.parentElement as HTMLElement;
  const lines = document.getElementById("lines") as HTMLElement;
  const line = form.elements.namedItem("line") as HTMLInputElement;
  const cancel = form.querySelector("[type=reset]") as HTMLElement;

  function aim(number: string): void {
    lines.querySelector("[data-line]")?.removeAttribute("data-line");
    document.getElementById(`L${number}`)?.setAttribute("data-line", "marked");
    form.classList.toggle("aimed", number !== "");
    cancel.hidden = number === "";
  }

  source.classList.add("commentable");
  lines.addEventListener("click", ({ target }) => {
    const { number } = (target as HTMLElement).dataset;
    if (!number) return;
    line.value = number;
    aim(number);
    form.querySelector("textarea")?.focus({ preventScroll: true });
    (target as HTMLElement).parentElement?.scrollIntoView({ block: "nearest" });
  });
  line.addEventListener("input", () => aim(line.value));
  form.addEventListener("reset", () => aim(""));
  // A live update brings fresh lines, without the mark.
  new MutationObserver(() => aim(line.value)).observe(lines, { childList: true });
}
