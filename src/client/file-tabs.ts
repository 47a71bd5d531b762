import { Editor, type EditorSnapshot } from "./editor.js";

interface CodeFile {
  name: string;
  text: string;
  /** What it can undo, and where its cursor was. */
  left?: EditorSnapshot;
}

const suffixOf = (index: number): string => (index === 0 ? "" : `:${index}`);

/** As src/rules/submissions/code-files.ts packs them, so that several files are one draft. */
export function packed(files: readonly CodeFile[]): string {
  const [first = { name: "", text: "" }] = files;
  if (files.length <= 1 && first.name === "") return first.text;
  return JSON.stringify({ files: files.map(({ name, text }) => ({ name, text })) });
}

function unpacked(text: string): CodeFile[] {
  try {
    const files: CodeFile[] = /^\{\s*"files"\s*:\s*\[/.test(text) ? JSON.parse(text).files : [];
    if (
      files.length > 0 &&
      files.every((file) => typeof file.name === "string" && typeof file.text === "string")
    )
      return files;
  } catch {
    // It only starts like JSON.
  }
  return [{ name: "", text }];
}

/** The files in a form as the server made it. */
export function filesIn(form: ParentNode): CodeFile[] {
  return [...form.querySelectorAll(".code-file")].map((box) => ({
    name: box.querySelector("input")?.value ?? "",
    text: box.querySelector("textarea")?.value ?? "",
  }));
}

/** Turns the partial `code-files` into one editor with a tab for each file, and keeps the form's fields up to date. */
export class FileTabs {
  /** What a lone file is called once it has company. */
  usualName = "";
  readonly #editor: Editor;
  readonly #source: HTMLTextAreaElement;
  readonly #name: HTMLInputElement;
  /** Holds the fields of the files that are not on show. */
  readonly #others = document.createElement("div");
  #files: CodeFile[];
  #at = 0;
  #extension = "";
  #renaming = false;

  /** `onEdit` is given the program as it was, if a file has just been removed from it. */
  constructor(
    private readonly root: HTMLElement,
    private readonly onEdit: (before?: string) => void,
  ) {
    this.#files = filesIn(root);
    for (const spare of root.querySelectorAll(".code-file ~ .code-file, [data-plain]")) spare.remove();
    this.#source = this.#part("textarea");
    this.#name = this.#part(".file-name input");
    root.append(this.#others);
    this.#editor = new Editor(this.#source, () => {
      this.#current.text = this.#source.value;
      onEdit();
    });
    this.#part("[data-add]").addEventListener("click", () => this.#add());
    this.#part("[data-rename]").addEventListener("click", () => this.#rename());
    this.#part("[data-remove]").addEventListener("click", () => this.#remove());
    this.#name.addEventListener("input", () => {
      this.#current.name = this.#name.value;
      this.#drawTabs();
      onEdit();
    });
    this.#name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.#renaming = false;
      this.#draw();
      this.#editor.focus();
    });
    this.#part(".file-bar").hidden = false;
  }

  get text(): string {
    return packed(this.#files);
  }

  get names(): string[] {
    return this.#files.map(({ name }) => name);
  }

  /** The program as it would be with this file added, or in place of its namesake. */
  textWith(file: CodeFile): string {
    const has = this.names.includes(file.name);
    return packed(
      has ? this.#files.map((old) => (old.name === file.name ? file : old)) : [...this.#files, file],
    );
  }

  /** Starts afresh, with nothing to undo, on the file of the name `at`. */
  open(text: string, extension: string, at = this.#current.name): void {
    this.#files = unpacked(text);
    this.#extension = extension;
    this.#show(Math.max(0, this.names.indexOf(at)));
  }

  /** As an edit, which in a lone file can be undone. */
  replace(text: string): void {
    const [first, second] = unpacked(text);
    if (first && !second && this.#files.length === 1 && first.name === this.#current.name) {
      this.#editor.replace(first.text);
      return;
    }
    this.open(text, this.#extension);
    this.onEdit();
  }

  get #current(): CodeFile {
    return this.#files[this.#at] as CodeFile;
  }

  #part<Part extends HTMLElement>(selector: string): Part {
    return this.root.querySelector(selector) as Part;
  }

  #show(index: number): void {
    this.#at = index;
    this.#renaming = false;
    const { left, text } = this.#current;
    if (left) this.#editor.resume(left);
    else this.#editor.open(text, this.#extension);
    this.#draw();
  }

  #switchTo(index: number): void {
    this.#current.left = this.#editor.snapshot();
    this.#show(index);
  }

  #add(): void {
    if (this.#files.length === 1) this.#current.name ||= this.usualName;
    this.#switchTo(this.#files.push({ name: "", text: "" }) - 1);
    this.#rename();
    this.onEdit();
  }

  #rename(): void {
    this.#renaming = true;
    this.#draw();
    this.#name.focus();
    this.#name.select();
  }

  #remove(): void {
    const before = this.text;
    this.#files.splice(this.#at, 1);
    this.#show(Math.max(0, this.#at - 1));
    this.#part("[aria-current]").focus();
    this.onEdit(before);
  }

  #drawTabs(): void {
    const isNamed = this.#files.length > 1 || this.#current.name !== "" || this.#renaming;
    const tabs = this.#files.map(({ name }, index) => {
      const textContent = name || (this.root.dataset.unnamed ?? "");
      const tab = Object.assign(document.createElement("button"), { type: "button", textContent });
      if (index === this.#at) tab.ariaCurrent = "true";
      tab.addEventListener("click", () => {
        this.#switchTo(index);
        this.#part("[aria-current]").focus();
      });
      return tab;
    });
    this.#part(".file-tabs").replaceChildren(...tabs);
    for (const selector of [".file-tabs", "[data-rename]"]) this.#part(selector).hidden = !isNamed;
  }

  #draw(): void {
    const several = this.#files.length > 1;
    this.#drawTabs();
    this.#part("[data-add]").hidden = this.#files.length >= Number(this.root.dataset.most);
    this.#part("[data-remove]").hidden = !several;
    this.#part(".file-name").hidden = !this.#renaming && !(several && this.#current.name === "");
    this.#name.value = this.#current.name;
    this.#name.name = `file${suffixOf(this.#at)}`;
    this.#source.name = `source${suffixOf(this.#at)}`;
    const hidden = (name: string, value: string): Element =>
      Object.assign(document.createElement("input"), { type: "hidden", name, value });
    this.#others.replaceChildren(
      ...this.#files.flatMap(({ name, text }, index) =>
        index === this.#at
          ? []
          : [hidden(`file${suffixOf(index)}`, name), hidden(`source${suffixOf(index)}`, text)],
      ),
    );
  }
}
