import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  type StreamParser,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const cpp = async (): Promise<Extension> => (await import("@codemirror/lang-cpp")).cpp();
const script = async (typescript: boolean): Promise<Extension> =>
  (await import("@codemirror/lang-javascript")).javascript({ typescript });

const streamed = (load: () => Promise<StreamParser<unknown>>) => async (): Promise<Extension> =>
  StreamLanguage.define(await load());

/** By file extension. Any other language is edited as plain text. */
const GRAMMARS = new Map<string, () => Promise<Extension>>([
  [".c", cpp],
  [".cpp", cpp],
  [".py", async (): Promise<Extension> => (await import("@codemirror/lang-python")).python()],
  [".java", async (): Promise<Extension> => (await import("@codemirror/lang-java")).java()],
  [".js", (): Promise<Extension> => script(false)],
  [".ts", (): Promise<Extension> => script(true)],
  [".rs", async (): Promise<Extension> => (await import("@codemirror/lang-rust")).rust()],
  [".pas", streamed(async () => (await import("@codemirror/legacy-modes/mode/pascal")).pascal)],
  [".go", streamed(async () => (await import("@codemirror/legacy-modes/mode/go")).go)],
  [".cs", streamed(async () => (await import("@codemirror/legacy-modes/mode/clike")).csharp)],
  [".kt", streamed(async () => (await import("@codemirror/legacy-modes/mode/clike")).kotlin)],
]);

const COLOURS = HighlightStyle.define([
  { tag: [tags.comment, tags.meta], color: "var(--muted)" },
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.typeName, tags.className], color: "var(--accent)" },
  { tag: tags.literal, color: "var(--warn)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink) !important" },
  ".cm-gutters": { border: "none", backgroundColor: "var(--sunken)", color: "var(--muted)" },
  ".cm-activeLineGutter": { backgroundColor: "var(--accent-wash)", color: "var(--ink)" },
  ".cm-specialChar": { color: "var(--bad)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--accent-wash)" },
  "&.cm-focused .cm-nonmatchingBracket": { backgroundColor: "var(--bad-wash)" },
});

export type EditorSnapshot = EditorState;

/** Takes a textarea's place, and keeps its value up to date for the form. */
export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(
    private readonly textarea: HTMLTextAreaElement,
    onEdit: () => void,
  ) {
    const host = document.createElement("div");
    host.className = "editor";
    textarea.after(host);
    // In a shadow root CodeMirror adopts its style sheet; elsewhere it adds a style tag, which the content policy forbids.
    this.#view = new EditorView({ parent: host.attachShadow({ mode: "open" }) });
    this.#extensions = [
      THEME,
      syntaxHighlighting(COLOURS),
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      // The form runs the program on Mod-Enter.
      keymap.of([{ key: "Mod-Enter", run: (): boolean => true }]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        "aria-label": textarea.getAttribute("aria-label") ?? "",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        textarea.value = state.doc.toString();
        onEdit();
      }),
    ];
    if (document.activeElement === textarea) this.#view.focus();
    textarea.hidden = true;
  }

  /** Starts afresh on a text, with nothing to undo. */
  open(text: string, extension: string): void {
    const grammar = new Compartment();
    this.#view.setState(EditorState.create({ doc: text, extensions: [this.#extensions, grammar.of([])] }));
    this.textarea.value = text;
    // A grammar that arrives after the next text was opened finds its compartment gone, and does nothing.
    void GRAMMARS.get(extension)?.().then((loaded) =>
      this.#view.dispatch({ effects: grammar.reconfigure(loaded) }),
    );
  }

  snapshot(): EditorSnapshot {
    return this.#view.state;
  }

  /** Goes back to a text as it was left, with what it could undo. */
  resume(snapshot: EditorSnapshot): void {
    this.#view.setState(snapshot);
    this.textarea.value = snapshot.doc.toString();
  }

  focus(): void {
    this.#view.focus();
  }

  /** As an edit, which can be undone. */
  replace(text: string): void {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
    });
  }
}
