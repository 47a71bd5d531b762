/** Stops an oversized upload before it is sent, while the rest of the form is still there. */
function checkSize(input: HTMLInputElement): void {
  const bytes = [...(input.files ?? [])].reduce((sum, file) => sum + file.size, 0);
  input.setCustomValidity(bytes > Number(input.dataset.mostBytes) ? (input.dataset.tooLarge ?? "") : "");
  input.reportValidity();
}

export function enableFileFields(root: ParentNode): void {
  for (const input of root.querySelectorAll<HTMLInputElement>(".drop input")) {
    const zone = input.closest("label");
    input.addEventListener("change", () => checkSize(input));
    zone?.addEventListener("dragover", (event) => {
      event.preventDefault();
      zone.classList.add("over");
    });
    zone?.addEventListener("dragleave", () => zone.classList.remove("over"));
    zone?.addEventListener("drop", (event) => {
      event.preventDefault();
      zone.classList.remove("over");
      input.files = event.dataTransfer?.files ?? null;
      input.dispatchEvent(new Event("change"));
    });
  }
}
