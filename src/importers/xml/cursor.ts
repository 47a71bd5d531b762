import pLimit from "p-limit";
import type { TreeFile } from "../../files/tree.js";
import { Refusal } from "../../rules/refusal.js";
import type { XmlElement } from "./element.js";
import { type Child, childrenOf } from "./read.js";

const IDLE_MS = 120_000;

/** Reads the root's children by index. Asked in order, it goes through the file once. */
export class ChildCursor {
  private reader?: AsyncGenerator<Child, XmlElement | undefined>;
  private next = 0;
  private wanted = 0;
  private idle?: NodeJS.Timeout;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly file: TreeFile,
    private readonly lastIndex: number,
  ) {}

  read(index: number): Promise<XmlElement> {
    return this.inTurn(() => this.advanceTo(index));
  }

  private async advanceTo(index: number): Promise<XmlElement> {
    clearTimeout(this.idle);
    if (index < this.next) await this.close();
    this.wanted = index;
    this.reader ??= childrenOf(this.file, (other) => other >= this.wanted);
    let child: Child | undefined;
    try {
      for (; this.next <= index; this.next++) {
        const step = await this.reader.next();
        child = step.done ? undefined : step.value;
      }
    } finally {
      if (!child || index === this.lastIndex) await this.close();
      // An import that is given up never asks for the last one.
      else this.idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    }
    if (!child) throw new Refusal("invalid", "importer.xml.cutShort", { file: this.file.name });
    if (child.fault) throw child.fault;
    return child.element;
  }

  private async close(): Promise<void> {
    const { reader } = this;
    this.reader = undefined;
    this.next = 0;
    await reader?.return(undefined);
  }
}
