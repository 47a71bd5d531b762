import { posix } from "node:path";
import type { FileTree, TreeFile } from "../../files/tree.js";
import { HEADER } from "../../languages/layout.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { Message } from "../../rules/message.js";
import type { JuryProgram } from "../../rules/problems/jury.js";
import { namedFile } from "../folders.js";
import { filesQuotedIn, programOf } from "../programs.js";
import { elementAt, elementsAt, type XmlElement } from "../xml/element.js";

export const DESCRIPTOR = "problem.xml";

export interface PolygonPackage {
  readonly tree: FileTree;
  readonly root: XmlElement;
  readonly languages: readonly LanguageInfo[];
  readonly skipped: Message[];
}

export function sourcePathOf(owner: XmlElement): string {
  return elementAt(owner, "source")?.attributes.path ?? "";
}

/** The program of a checker, solution or the like. In C and C++ it gets the package's headers, and in any language the resources that it names. */
export async function programIn(
  { tree, root, languages }: PolygonPackage,
  owner: XmlElement,
): Promise<JuryProgram<TreeFile>> {
  const source = namedFile(tree, sourcePathOf(owner), DESCRIPTOR);
  const program = await programOf(source, languages, { called: elementAt(owner, "source")?.attributes.type });
  if (owner.name === "solution") return program;
  const usable =
    program.language === "python3" ? /\.py$/ : /^c(pp)?$/.test(program.language) ? HEADER : undefined;
  const resources = elementsAt(root, "files/resources/file").flatMap(
    ({ attributes: { path = "" } }) => tree.get(path) ?? [],
  );
  const code = resources
    .filter(({ name }) => usable?.test(name))
    .map((file) => [posix.basename(file.name), file]);
  const files = {
    ...Object.fromEntries(code),
    ...(await filesQuotedIn(source, resources)),
    ...program.files,
  };
  return { ...program, files };
}
