import { type Localized, type Message, message } from "../message.js";
import type { Prospect } from "./prospects.js";

export const IMPORT_OUTCOMES = ["added", "updated", "unchanged"] as const;

export interface ImportedProblem {
  /** What the archive calls it. */
  readonly name: string;
  readonly outcome: (typeof IMPORT_OUTCOMES)[number];
  readonly slug: string;
  readonly title: Localized;
  readonly draft: boolean;
  /** It is a draft that cannot be published with the rest; its notes say why. */
  readonly held: boolean;
  readonly tests: number;
  readonly notes: readonly Message[];
  /** As it is when the report is read, since learning goes on after the import. */
  readonly prospect?: Prospect;
}

interface RefusedProblem {
  readonly name: string;
  readonly outcome: "refused";
  readonly reason: Message;
}

export type ImportResult = ImportedProblem | RefusedProblem;

export interface ImportReport {
  readonly results: readonly ImportResult[];
  /** The slug of the training list that came with them. */
  readonly list?: string;
  /** About the archive as a whole. */
  readonly notes: readonly Message[];
}

/** `done` and `total` count the tests of the problem that is being built. */
export interface ImportProgress {
  readonly name: string;
  readonly number: number;
  readonly problems: number;
  readonly done: number;
  readonly total: number;
}

export function importedSlugs({ results }: ImportReport): string[] {
  return results.flatMap((result) => (result.outcome === "refused" ? [] : [result.slug]));
}

/** The drafts that nothing holds back. */
export function publishableSlugs(results: readonly ImportResult[]): string[] {
  return results.flatMap((result) =>
    result.outcome !== "refused" && result.draft && !result.held ? [result.slug] : [],
  );
}

export function summaryOf(result: ImportResult): Message {
  if (result.outcome === "refused") return message("import.line.refused", { ...result });
  const { outcome, slug, title, draft, tests } = result;
  return message("import.line.kept", {
    slug,
    title,
    outcome: message(`import.outcome.${outcome}`),
    tests: message("import.tests", { count: tests }),
    state: message(draft ? "import.state.draft" : "import.state.published"),
  });
}
