import type { Draft } from "./draft.js";
import { Drafts } from "./drafts.js";
import { FileTabs, filesIn, packed } from "./file-tabs.js";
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
  const boxes = [...form.querySelectorAll<HTMLTextAreaElement>(".code-file :is(textarea, input)")];
  const typedEarly = boxes.some((box) => box.value !== box.defaultValue);
  const given = "given" in form.dataset || typedEarly ? packed(filesIn(form)) : undefined;
  const editor = new FileTabs(part(".code-files"), (beforeRemoval) => {
    forgetFile();
    draftIn(shown)[beforeRemoval ? "replace" : "edit"](unlessStarter(editor.text));
    if (beforeRemoval) setAside(beforeRemoval, aside.dataset.removed);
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
    aside.hidden = !text || text === editor.text;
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
    editor.usualName = language.dataset.usualName ?? "";
    editor.open(text(), extensionsOf(language)[0] ?? "");
    garbled.hidden = !editor.text.includes("\uFFFD");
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

  function keepChosen(files: readonly File[]): void {
    const chosen = new DataTransfer();
    for (const file of files) chosen.items.add(file);
    fileField.files = chosen.files;
  }

  async function loadLoneFile(file: File): Promise<void> {
    const text = (await textOf(file)).replace(/\r\n?/g, "\n");
    if (text.includes("\0")) return refuseFile(fileField.dataset.binary);
    // Notepad adds its own extension.
    const name = file.name.replace(/(\.\w+)\.txt$/i, "$1");
    const language =
      [shown, ...languages].find((each) =>
        extensionsOf(each).some((end) => name.toLowerCase().endsWith(end)),
      ) ?? shown;
    const joins = language === shown && editor.names.length > 1;
    const namesMatter = language.dataset.starter?.startsWith('{"files"');
    showInstead(
      language,
      joins ? editor.textWith({ name, text }) : packed([{ name: namesMatter ? name : "", text }]),
    );
    editor.open(editor.text, extensionsOf(language)[0] ?? "", name);
    part("#trial").replaceChildren();
    markOldResult();
    keepChosen(joins ? [] : [file]);
  }

  /** The server knows which of a project's files are the program, and answers with a form that holds them. */
  async function loadProject(files: readonly File[]): Promise<void> {
    const body = new FormData();
    for (const name of ["_csrf", "_scripted", "language"])
      body.set(name, part<HTMLInputElement>(`[name=${name}]`).value);
    for (const file of files) body.append("files", file);
    const response = await fetch(fileField.dataset.openAt ?? "", { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const opened = response.ok && page.querySelector("form.program");
    if (!opened)
      return refuseFile(
        page.querySelector("[role=alert]")?.textContent ?? part("#trial").dataset.interrupted,
      );
    const chosen = opened.querySelector<HTMLSelectElement>("[name=language]")?.value;
    showInstead(languages.find(({ value }) => value === chosen) ?? shown, packed(filesIn(opened)));
    part("#trial").replaceChildren(...opened.querySelectorAll("#trial > *"));
    markOldResult();
    // Only text that the editor could not read needs to be sent again as it was.
    keepChosen(garbled.hidden ? [] : files);
  }

  async function loadFile(): Promise<void> {
    const files = [...(fileField.files ?? [])];
    const [first, second] = files;
    if (!first) return;
    const isProject = second !== undefined || /\.(zip|rar|7z|tar|gz|tgz|bz2|xz)$/i.test(first.name);
    const { mostBytes, tooLarge, mostUploaded, uploadTooLarge } = fileField.dataset;
    if (files.reduce((sum, { size }) => sum + size, 0) > Number(isProject ? mostUploaded : mostBytes))
      return refuseFile(isProject ? uploadTooLarge : tooLarge);
    // Copies, because a browser refuses to send a file that was saved again after it was chosen.
    const copies = await Promise.all(
      files.map(async (file) => new File([await file.arrayBuffer()], file.name)),
    );
    if (isProject) await loadProject(copies).catch(() => refuseFile(part("#trial").dataset.interrupted));
    else await loadLoneFile(copies[0] as File);
  }

  /** A run's hint may offer the language that the code seems to be in. The code goes along. */
  function offerSwitch(result: Element): void {
    const button = result.querySelector<HTMLElement>("[data-switch-to]");
    const meant = languages.find(({ value }) => value === button?.dataset.switchTo);
    if (!button || !meant) return;
    button.hidden = false;
    button.addEventListener("click", () => {
      forgetFile();
      const [text, mistaken] = [editor.text, draftIn(shown)];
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
  else showInstead(shown, given, "linked" in form.dataset && !typedEarly ? "borrow" : "replace");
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
