import type { Draft } from "./draft.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { enableRun, notice } from "./run.js";

function extensionsOf(language: HTMLOptionElement): string[] {
  return JSON.parse(language.dataset.extensions ?? "[]");
}

/** Unlike `File.text`, a FileReader honours a UTF-16 byte order mark, as the server does. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject(reader.error);
    reader.readAsText(file);
  });
}

export function enableProgramForm(form: HTMLFormElement, enhance: (part: Element) => void): void {
  const part = <Part extends HTMLElement>(selector: string): Part => form.querySelector(selector) as Part;
  const select = part<HTMLSelectElement>("[name=language]");
  const source = part<HTMLTextAreaElement>("[name=source]");
  const fileField = part<HTMLInputElement>("[name=files]");
  const garbled = part("[data-garbled]");
  const aside = part("[data-set-aside]");
  const languages = [...select.options];
  const selected = (): HTMLOptionElement => languages[select.selectedIndex] as HTMLOptionElement;
  const drafts = new Drafts(form);
  const markOldResult = enableRun(form, (result) => {
    enhance(result);
    offerSwitch(result);
  });
  let shown = selected();
  let textSetAside = "";

  /** What was typed before this script arrived counts as given too. */
  const given = "given" in form.dataset || source.value !== source.defaultValue ? source.value : undefined;
  const editor = new Editor(source, () => {
    forgetFile();
    draftIn(shown).edit(unlessStarter(source.value));
    markOldResult();
  });

  function draftIn(language: HTMLOptionElement): Draft {
    return drafts.named(`source:${language.value}`);
  }

  function unlessStarter(text: string): string {
    return text === shown.dataset.starter ? "" : text;
  }

  function keepLanguage(): void {
    drafts.named("language").edit(shown.value);
  }

  /** A chosen file is sent only while the editor still shows it. */
  function forgetFile(): void {
    fileField.value = "";
  }

  /** Says where code that has just left the editor went, and offers it back. */
  function setAside(text: string | undefined, explanation = ""): void {
    textSetAside = text ?? "";
    aside.hidden = !text || text === source.value;
    part("[data-set-aside] span").textContent = explanation;
  }

  /** Shows the language's draft, or else its starter. */
  function show(language: HTMLOptionElement): void {
    shown = language;
    language.selected = true;
    const draft = draftIn(language);
    const text = (): string => draft.text || (language.dataset.starter ?? "");
    draft.onArrival = (): void => {
      if (shown === language) editor.replace(text());
    };
    editor.open(text(), extensionsOf(language)[0] ?? "");
    garbled.hidden = !source.value.includes("\uFFFD");
    markOldResult();
  }

  /** Shows a text in place of the language's draft, which is offered back. */
  function showInstead(
    language: HTMLOptionElement,
    text: string,
    how: "borrow" | "replace" = "replace",
  ): void {
    shown = language;
    const displaced = draftIn(language).text;
    draftIn(language)[how](unlessStarter(text));
    show(language);
    setAside(displaced, aside.dataset.replaced);
    keepLanguage();
  }

  function refuseFile(reason = ""): void {
    forgetFile();
    part("#trial").replaceChildren(notice(reason, "notice bad"));
    markOldResult();
    part("#trial p").scrollIntoView({ block: "nearest" });
  }

  async function loadFile(): Promise<void> {
    const file = fileField.files?.[0];
    if (!file) return;
    if (file.size > Number(fileField.dataset.mostBytes)) return refuseFile(fileField.dataset.tooLarge);
    // A copy, because a browser refuses to send a file that was saved again after it was chosen.
    const copy = new File([await file.arrayBuffer()], file.name);
    const text = await textOf(copy);
    if (text.includes("\0")) return refuseFile(fileField.dataset.binary);
    // Notepad adds its own extension.
    const name = file.name.toLowerCase().replace(/\.txt$/, "");
    const fitting = [shown, ...languages].find((language) =>
      extensionsOf(language).some((extension) => name.endsWith(extension)),
    );
    showInstead(fitting ?? shown, text.replace(/\r\n?/g, "\n"));
    part("#trial").replaceChildren();
    markOldResult();
    const chosen = new DataTransfer();
    chosen.items.add(copy);
    fileField.files = chosen.files;
  }

  /** A run's hint may offer the language that the code seems to be in. The code goes along. */
  function offerSwitch(result: Element): void {
    const button = result.querySelector<HTMLElement>("[data-switch-to]");
    const meant = languages.find(({ value }) => value === button?.dataset.switchTo);
    if (!button || !meant) return;
    button.hidden = false;
    button.addEventListener("click", () => {
      forgetFile();
      const [text, mistaken] = [source.value, draftIn(shown)];
      mistaken.replace("");
      showInstead(meant, text);
      result.replaceChildren();
      markOldResult();
      select.focus();
    });
  }

  select.addEventListener("change", () => {
    const left = shown;
    forgetFile();
    show(selected());
    keepLanguage();
    setAside(draftIn(left).text, left.dataset.kept);
  });
  fileField.addEventListener("change", loadFile);
  part("[data-set-aside] button").addEventListener("click", () => {
    const displaced = draftIn(shown).text;
    draftIn(shown).replace(textSetAside);
    editor.replace(textSetAside);
    setAside(displaced, aside.dataset.replaced);
  });

  if (given === undefined) show(languages.find(({ value }) => value === drafts.waitingLanguage()) ?? shown);
  else
    showInstead(
      shown,
      given,
      "linked" in form.dataset && given === source.defaultValue ? "borrow" : "replace",
    );
  const input = form.querySelector<HTMLTextAreaElement>("[name=input]");
  if (input) drafts.keepBox(input, "input");
  if (fileField.value) void loadFile();

  // A reload must find the draft, not the earlier submission again.
  const address = new URL(location.href);
  const { search } = address;
  for (const name of ["from", "language"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
  if (address.search !== search)
    part<HTMLInputElement>("[name=_page]").value = address.pathname + address.search;

  part("[data-keys]").hidden = false;
}
