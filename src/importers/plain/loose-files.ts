import { posix } from "node:path";
import type { FileTree, TreeFile } from "../../files/tree.js";
import type { Message } from "../../rules/message.js";

/** The files of a tree that nothing has claimed yet. */
export class LooseFiles {
  private readonly left: Map<string, TreeFile>;

  constructor(
    tree: FileTree,
    readonly skipped: Message[],
  ) {
    this.left = new Map(tree.entries().filter(([path]) => !/(^|\/)\./.test(path)));
  }

  rest(): TreeFile[] {
    return [...this.left.values()];
  }

  entries(): [path: string, file: TreeFile][] {
    return [...this.left];
  }

  claim(files: readonly TreeFile[]): void {
    for (const [path, file] of this.left) if (files.includes(file)) this.left.delete(path);
  }

  /** Those whose own name matches, in any folder. */
  take(pattern: RegExp): TreeFile[] {
    return this.takeEntries(pattern).map(([, file]) => file);
  }

  takeEntries(pattern: RegExp): [path: string, file: TreeFile][] {
    const taken = [...this.left].filter(([path]) => pattern.test(posix.basename(path)));
    for (const [path] of taken) this.left.delete(path);
    return taken;
  }
}
