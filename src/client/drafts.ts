import { Draft } from "./draft.js";
import { followDrafts, type Outcome, type ServerDraft, saveBefore, saveNow } from "./draft-sync.js";
import { LEFT_BY_EARLIER_PAGES, WRITER, waitingChanges } from "./outbox.js";

/** A form's drafts, and the lines that tell how their saving goes. */
export class Drafts {
  readonly #state: HTMLElement;
  readonly #problem: string;
  readonly #saved: Map<string, ServerDraft>;
  readonly #open = new Map<string, Draft>();
  #outcome: Outcome = {};

  constructor(form: HTMLFormElement) {
    this.#state = form.querySelector(".draft-state") as HTMLElement;
    this.#problem = this.#state.dataset.problem ?? "";
    const saved: ServerDraft[] = JSON.parse(this.#state.dataset.drafts ?? "[]");
    this.#saved = new Map(saved.map((draft) => [draft.name, draft]));
    form.append(
      Object.assign(document.createElement("input"), { type: "hidden", name: "_scripted", value: "1" }),
    );
    followDrafts(this.#problem, (outcome) => this.#hear(outcome));
    this.#onChoice("[data-take]", (draft) => draft.takeRival());
    this.#onChoice("[data-insist]", (draft) => draft.insist());
    const versions = this.#part("[data-versions]") as HTMLAnchorElement;
    versions.addEventListener("click", async (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      await saveNow();
      location.assign(versions.href);
    });
  }

  named(name: string): Draft {
    const draft =
      this.#open.get(name) ??
      new Draft(this.#problem, name, this.#saved.get(name), () => this.#show("saving"));
    this.#open.set(name, draft);
    if (draft.contested) this.#show();
    return draft;
  }

  /** The language last chosen or written in, if the server had yet to hear of it when it made this page. */
  waitingLanguage(): string | undefined {
    const last = LEFT_BY_EARLIER_PAGES.findLast(
      ({ problem, name }) => problem === this.#problem && /^(?:language$|source:)/.test(name),
    );
    return last?.name === "language" ? last.text : last?.name.slice("source:".length);
  }

  /** Keeps a plain box as a draft. What a link, a refused form or early typing has put there replaces the draft. */
  keepBox(box: HTMLTextAreaElement, name: string): void {
    const isGiven = box.value !== (this.#saved.get(name)?.text ?? "");
    const draft = this.named(name);
    draft.onArrival = (): void => {
      box.value = draft.text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      if (draft.text) box.closest("details")?.setAttribute("open", "");
    };
    if (isGiven) draft.replace(box.value);
    else draft.onArrival();
    box.addEventListener("input", () => draft.edit(box.value));
  }

  #part(selector: string): HTMLElement {
    return this.#state.querySelector(selector) as HTMLElement;
  }

  #onChoice(button: string, choose: (draft: Draft) => void): void {
    this.#part(button).addEventListener("click", () => {
      this.#open.forEach(choose);
      this.#show();
      void saveNow();
    });
  }

  #hear(outcome: Outcome): void {
    // Reading the drafts says nothing new about a change that was refused.
    if (outcome.sent || !this.#outcome.refusal) this.#outcome = outcome;
    for (const saved of outcome.drafts ?? []) {
      const sent = outcome.sent?.findLast(({ name, writer }) => name === saved.name && writer === WRITER);
      this.#saved.set(saved.name, saved);
      if (saved.name !== "language") this.#open.get(saved.name)?.hear(saved, sent?.text);
    }
    const isWaiting = waitingChanges().some(({ problem }) => problem === this.#problem);
    this.#show(isWaiting ? "saving" : "saved");
  }

  #show(progress?: "saving" | "saved"): void {
    const drafts = [...this.#open.values()];
    const hasRival = drafts.some(({ rival }) => rival);
    this.#part("[data-rival]").hidden = !hasRival;
    this.#part("[data-contested]").hidden = hasRival || !drafts.some(({ contested }) => contested);
    const { failure, refusal = "" } = this.#outcome;
    const trouble = this.#part("[data-trouble]");
    const words = failure ? (trouble.dataset[failure] ?? "") : refusal;
    trouble.hidden = !words;
    // A screen reader would read it out again at every keystroke.
    if (this.#part("[data-trouble] span").textContent !== words)
      this.#part("[data-trouble] span").textContent = words;
    this.#part("[data-trouble] a").hidden = failure !== "signedOut";
    const line = this.#part("[data-progress]");
    if (progress) line.textContent = words ? "" : (line.dataset[progress] ?? "");
  }
}

export function keepPastedOutputs(form: HTMLFormElement): void {
  const drafts = new Drafts(form);
  for (const box of form.querySelectorAll<HTMLTextAreaElement>("textarea[data-kept-as]"))
    drafts.keepBox(box, box.dataset.keptAs ?? "");
  // Sending deletes the drafts, so none may arrive after it.
  saveBefore(form);
}
