import type { Heading } from "./headings.js";

/** A page with its files read, so that it can cross to a thread. */
export interface PageText {
  readonly language: string;
  /** `mixed` is Markdown that may hold HTML. `latex` is a body, as ICPC and Polygon packages have. */
  readonly format: "markdown" | "mixed" | "html" | "latex" | "text";
  readonly sections: readonly { readonly heading?: Heading; readonly text: string }[];
  /** The names of the files that it may use. */
  readonly files: readonly string[];
  /** What LaTeX may `\input`, by name. */
  readonly inputs: ReadonlyMap<string, string>;
}
