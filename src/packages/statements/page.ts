import type { Page } from "../package.js";
import type { Heading } from "./headings.js";

/** A page with its files read, so that it can cross to a thread. */
export interface PageText {
  readonly language: string;
  readonly format: Exclude<Page["format"], "pdf">;
  readonly sections: readonly { readonly heading?: Heading; readonly text: string }[];
  /** The names of the files that it may use. */
  readonly files: readonly string[];
  /** What LaTeX may `\input`, by name. */
  readonly inputs: ReadonlyMap<string, string>;
}
