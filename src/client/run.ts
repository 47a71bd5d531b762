export function notice(text: string, className: string): HTMLElement {
  return Object.assign(document.createElement("p"), { textContent: text, className });
}

/** The server answers with a whole page: the problem's, or an error's. */
async function fetchResult(form: HTMLFormElement, button: HTMLButtonElement): Promise<Node[] | undefined> {
  const body = new FormData(form);
  body.set(button.name, button.value);
  const response = await fetch(button.formAction, { method: "POST", body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const result = page.getElementById("trial");
  if (result) return [...result.childNodes];
  const alert = page.querySelector("[role=alert]");
  return alert ? [notice(alert.textContent, "notice bad"), ...page.querySelectorAll("#way-back")] : undefined;
}

/** Shows the result of Run under the editor, without loading a page. Gives what to call when the program changes. */
export function enableRun(form: HTMLFormElement, enhance: (part: Element) => void): () => void {
  const result = form.querySelector("#trial") as HTMLElement;
  const buttons = [...form.querySelectorAll<HTMLButtonElement>("button[name=on]")];
  const oldNotice = form.querySelector("[data-old-result]") as HTMLElement;
  let busy = false;

  let ranOnInput = false;
  const typed = (): string => {
    const isRun = (name: string): boolean =>
      /^(language|(source|file)(:\d+)?)$/.test(name) || (ranOnInput && name === "input");
    const boxes = [...form.querySelectorAll<HTMLInputElement>("[name]")].filter(({ name }) => isRun(name));
    return JSON.stringify(boxes.map(({ name, value }) => `${name} ${value}`).sort());
  };
  let ran = typed();
  const markOld = (): void => {
    const hasChanged = typed() !== ran;
    oldNotice.hidden = !(hasChanged && result.querySelector(".tried, h3"));
  };
  form.addEventListener("input", markOld);

  // Not `disabled`, which would take the keyboard's focus away.
  const setBusy = (value: boolean): void => {
    busy = value;
    for (const button of buttons) button.setAttribute("aria-disabled", String(value));
  };

  form.addEventListener("submit", async (event) => {
    const button = buttons.find((candidate) => candidate === event.submitter);
    if (!button) return;
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const waiting = notice(result.dataset.busy ?? "", "row muted");
    waiting.prepend(Object.assign(document.createElement("progress"), { ariaHidden: "true" }));
    result.replaceChildren(waiting);
    ranOnInput = button.value === "input";
    ran = typed();
    markOld();
    const shown = await fetchResult(form, button).catch(() => undefined);
    result.replaceChildren(...(shown ?? [notice(result.dataset.interrupted ?? "", "notice bad")]));
    setBusy(false);
    markOld();
    enhance(result);
    // Only its start, so that the editor stays in sight too.
    (result.querySelector(".call-hint") ?? result.querySelector("tbody tr, summary, h3, p"))?.scrollIntoView({
      block: "nearest",
    });
  });

  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const ownInput = form.querySelector<HTMLTextAreaElement>("details[open] [name=input]")?.value;
    (ownInput ? buttons.at(-1) : buttons[0])?.click();
  });
  return markOld;
}
