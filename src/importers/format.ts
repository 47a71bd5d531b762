import type { FileTree } from "../files/tree.js";
import type { LanguageInfo } from "../languages/types.js";
import type { ProblemPackage } from "../packages/package.js";
import type { Refusal } from "../rules/refusal.js";

/** One problem of an archive, found but not yet read. */
export interface FoundProblem {
  /** What messages call it. */
  readonly name: string;
  /** Refuses a problem that cannot be judged rightly, naming the cause. */
  read(): Promise<ProblemPackage>;
}

export interface PackageFormat {
  /** The problems of this format at the top of the tree, recognised by content; none if it is another format. */
  find(tree: FileTree, languages: readonly LanguageInfo[]): Promise<FoundProblem[]>;
}

/** Something that was recognised, and cannot be imported. */
export function refused(name: string, refusal: Refusal): FoundProblem {
  return { name, read: () => Promise.reject(refusal) };
}
