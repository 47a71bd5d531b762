const CONFIRMATION_MS = 1500;

/** navigator.clipboard exists only under HTTPS, and a classroom runs on plain HTTP. */
function copy(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

export function enableCopying(root: ParentNode): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-copy]")) {
    const label = button.textContent;
    button.hidden = false;
    button.addEventListener("click", () => {
      const pieces = [...(button.closest("figure")?.querySelectorAll("code") ?? [])];
      if (!copy(pieces.map((piece) => piece.textContent).join(""))) return;
      button.textContent = button.dataset.copy ?? label;
      setTimeout(() => button.replaceChildren(label), CONFIRMATION_MS);
    });
  }
}
