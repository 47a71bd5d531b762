import { type ServerDraft, saveSoon } from "./draft-sync.js";
import { type Change, keyOf, LEFT_BY_EARLIER_PAGES, putChange, WRITER, waitingChanges } from "./outbox.js";

let serial = 0;

/** One text as this page has it: a program in one language, Run's input, or a pasted output. */
export class Draft {
  text: string;
  /** What another page saved while this one had changes of its own. */
  rival: ServerDraft | undefined;
  contested: boolean;
  /** Called when the text was changed from elsewhere. */
  onArrival = (): void => {};
  #base: string;
  /** Counts the times that the text was replaced at a stroke. Each waits in the outbox apart. */
  #strokes = 0;
  #apart = false;
  /** The text is only on show, and becomes the draft once it is edited. */
  #borrowed = false;

  constructor(
    private readonly problem: string,
    private readonly name: string,
    saved: ServerDraft | undefined,
    private readonly onChange: () => void,
  ) {
    this.text = saved?.text ?? "";
    this.contested = saved?.contested ?? false;
    this.#base = saved?.revision ?? "";
    // What an earlier page could not send is newer than the server's, if it grew out of that.
    for (const change of LEFT_BY_EARLIER_PAGES) {
      if (change.problem !== problem || change.name !== name) continue;
      const [writer, count] = this.#base.split(".");
      if (
        change.writer === writer ? change.serial <= Number(count) : this.#base && change.base !== this.#base
      )
        continue;
      this.text = change.text;
      this.#base = `${change.writer}.${change.serial}`;
    }
  }

  edit(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.#send();
  }

  /** The text that it replaces stays as a version. */
  replace(text: string): void {
    if (text === this.text && !this.#borrowed) return;
    this.#beginVersion();
    this.text = text;
    this.#send();
  }

  /** Shows a text that is safe elsewhere, such as a submission, without giving up the draft for it yet. */
  borrow(text: string): void {
    if (this.text === "" || this.text === text) {
      this.replace(text);
      return;
    }
    this.#beginVersion();
    this.text = text;
    this.#borrowed = true;
  }

  /** `sent` is the text that this page had sent, if the server's word is the answer to that. */
  hear(saved: ServerDraft, sent?: string): void {
    this.contested = saved.contested;
    if (saved.revision === this.#base) return;
    const own = this.#waiting().filter(({ writer }) => writer === WRITER);
    if (saved.revision.startsWith(`${WRITER}.`) || saved.text === sent || saved.text === this.text) {
      this.#base = saved.revision;
      this.rival = undefined;
      for (const change of own) putChange({ ...change, base: this.#base });
    } else if (this.rival || sent !== undefined || own.length > 0) this.rival = saved;
    else if (!this.#borrowed) this.#take(saved);
  }

  takeRival(): void {
    if (this.rival) this.#take(this.rival);
  }

  insist(): void {
    if (!this.rival) return;
    this.#base = this.rival.revision;
    this.rival = undefined;
    this.#beginVersion();
    this.#send();
  }

  #take({ revision, text }: ServerDraft): void {
    this.#base = revision;
    this.text = text;
    this.rival = undefined;
    this.contested = false;
    this.#beginVersion();
    this.onArrival();
  }

  #beginVersion(): void {
    this.#strokes++;
    this.#apart = true;
  }

  #waiting(): Change[] {
    return waitingChanges().filter(({ problem, name }) => problem === this.problem && name === this.name);
  }

  #send(): void {
    const { problem, name, text } = this;
    const key = keyOf(problem, name, WRITER, this.#strokes);
    const apart = this.#apart || this.#waiting().some((change) => change.key === key && change.apart);
    putChange({
      key,
      problem,
      name,
      text,
      writer: WRITER,
      serial: ++serial,
      base: this.#base,
      apart,
      madeAt: Date.now(),
    });
    this.#apart = false;
    this.#borrowed = false;
    this.contested = false;
    saveSoon();
    this.onChange();
  }
}
