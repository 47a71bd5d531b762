const PREVIEW_DELAY_MS = 250;

/** The server renders the preview, so that it is what students will see. */
function enablePreview(form: HTMLFormElement, enhance: (part: Element) => void): void {
  let timer: number | undefined;
  let latest = 0;

  async function refresh(): Promise<void> {
    const turn = ++latest;
    const body = new FormData(form);
    body.delete("files");
    body.set("do", "preview");
    const response = await fetch(form.action, { method: "POST", body, headers: { "Assay-Live": "1" } });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const [shown, fresh] = [document, page].map((root) => root.getElementById("preview"));
    if (!shown || !fresh || turn !== latest) return;
    shown.replaceChildren(...fresh.childNodes);
    enhance(shown);
  }

  form.querySelector("textarea")?.addEventListener("input", () => {
    clearTimeout(timer);
    // Offline, the last preview stays, and saving says what is wrong.
    timer = window.setTimeout(() => refresh().catch(() => {}), PREVIEW_DELAY_MS);
  });
  form.querySelector("button[value=preview]")?.remove();
}

/** A starter that has not been touched follows the language and the convention. */
async function enableSource(form: HTMLFormElement, onEdit: () => void): Promise<void> {
  const { Editor } = await import("./editor.js");
  const source = form.elements.namedItem("source") as HTMLTextAreaElement;
  const select = form.elements.namedItem("language") as HTMLSelectElement;
  const chosen = (): DOMStringMap => select.selectedOptions[0]?.dataset ?? {};
  const starter = (): string =>
    JSON.parse(chosen().starters ?? "{}")[String(new FormData(form).get("convention") ?? "")] ?? "";
  const editor = new Editor(source, onEdit);
  let offered = starter();
  editor.open(source.value, chosen().extension ?? "");

  form.addEventListener("change", ({ target }) => {
    if (target !== select && (target as HTMLInputElement).name !== "convention") return;
    const untouched = source.value === offered || source.value.trim() === "";
    offered = starter();
    if (untouched || target === select)
      editor.open(untouched ? offered : source.value, chosen().extension ?? "");
  });
}

async function enableStarter(form: HTMLFormElement, onEdit: () => void): Promise<void> {
  const { FileTabs } = await import("./file-tabs.js");
  const tabs = new FileTabs(form.querySelector(".code-files") as HTMLElement, onEdit);
  tabs.usualName = form.dataset.usualName ?? "";
  tabs.open(tabs.text, form.dataset.extension ?? "");
}

export function enableAuthoring(form: HTMLFormElement, enhance: (part: Element) => void): void {
  let unsaved = Boolean(form.dataset.unsaved);
  const onEdit = (): void => {
    unsaved = true;
  };
  form.addEventListener("input", onEdit);
  form.addEventListener("submit", () => {
    unsaved = false;
    form.querySelector("[data-busy]")?.removeAttribute("hidden");
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  if (form.dataset.authoring === "starter") void enableStarter(form, onEdit);
  if (form.dataset.authoring === "text") enablePreview(form, enhance);
  if (form.dataset.authoring === "program") void enableSource(form, onEdit);
}
