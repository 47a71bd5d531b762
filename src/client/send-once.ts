/** After this long, the first sending may have been lost or stopped. */
const HOLD_MS = 10_000;

/** A double click would otherwise submit twice, or register and then find the name taken. */
export function sendFormsOnce(): void {
  const release = (form: Element | null): void => form?.removeAttribute("aria-busy");
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    if (form.ariaBusy) return event.preventDefault();
    form.ariaBusy = "true";
    setTimeout(release, HOLD_MS, form);
  });
  // Going back may restore the page as it was left.
  addEventListener("pageshow", () => document.querySelectorAll("form[aria-busy]").forEach(release));
}
