import sax from "sax";
import type { TreeFile } from "../../files/tree.js";
import { unsupported } from "../../packages/settings.js";
import { MIB } from "../../rules/limits.js";
import { Refusal } from "../../rules/refusal.js";
import type { XmlElement } from "./element.js";
import { bytesOfCdata, bytesOfText, piecesToParse } from "./source.js";

/** Of one child of the root, which is all that is in memory at a time. */
export const MOST_CHILD_BYTES = 64 * MIB;
/** About what an element or a piece of text takes in memory, besides its bytes. */
const OVERHEAD_BYTES = 256;
const MOST_DEPTH = 200;
const MOST_ERRORS = 10_000;

/** A child of the root. With a fault, it holds what was read before that. */
export interface Child {
  readonly element: XmlElement;
  fault?: Refusal;
}

/** Whether to keep an element directly within the root's child of this index. */
type Filter = (index: number, name: string) => boolean;

class ChildCollector {
  readonly parser = sax.parser(true);
  readonly finished: Child[] = [];
  root?: XmlElement;
  /** From the root inwards. An element that is not kept is undefined. */
  private readonly open: (XmlElement | undefined)[] = [];
  /** White space that only lays the file out, unless its element turns out to have no CDATA. */
  private blanks: Buffer[] = [];
  private sawCdata = false;
  private child?: Child;
  private index = -1;
  private bytes = 0;
  private errors = 0;

  constructor(
    private readonly file: string,
    private readonly keeps: Filter,
  ) {
    this.parser.onopentag = (tag): void => this.enter(tag as sax.Tag);
    this.parser.onclosetag = (): void => this.leave();
    this.parser.ontext = (text): void => this.add(text, false);
    this.parser.oncdata = (text): void => this.add(text, true);
    this.parser.onerror = (error): void => this.fail(error.message.replace(/\n.*/s, ""));
    this.parser.ondoctype = (doctype): void => {
      if (/<!ENTITY/i.test(doctype)) throw unsupported(file, "<!ENTITY>");
    };
  }

  end(): void {
    if (!this.root || this.open.length > 0)
      throw new Refusal("invalid", "importer.xml.cutShort", { file: this.file });
  }

  private fail(detail: string): void {
    const { file, parser } = this;
    const fault = new Refusal("invalid", "importer.xml.broken", { file, line: parser.line + 1, detail });
    const between = this.root && this.open.length > 0 && !this.child;
    if (between || ++this.errors > MOST_ERRORS || this.open.length > MOST_DEPTH) throw fault;
    if (this.child) this.child.fault ??= fault;
    this.parser.resume();
  }

  private enter({ name, attributes }: sax.Tag): void {
    const values = Object.entries(attributes).map(([key, value]) => [key, bytesOfText(value).toString()]);
    const element = { name: name.toLowerCase(), attributes: Object.fromEntries(values), content: [] };
    const depth = this.open.length;
    if (depth > MOST_DEPTH) this.fail("Too deeply nested");
    if (depth === 0) this.root ??= element;
    if (depth === 1) {
      this.child = { element };
      this.index++;
      this.bytes = 0;
    }
    const wanted = depth !== 2 || this.keeps(this.index, element.name);
    const size = values.join().length;
    this.open.push(depth === 1 || (wanted && this.keep(element, size)) ? element : undefined);
    this.blanks = [];
    this.sawCdata = false;
  }

  private leave(): void {
    const element = this.open.pop();
    if (element && this.sawCdata) {
      const blanks = new Set<unknown>(this.blanks);
      element.content = element.content.filter((part) => !blanks.has(part));
    }
    this.sawCdata = false;
    if (this.open.length !== 1 || !this.child) return;
    this.finished.push(this.child);
    this.child = undefined;
  }

  private add(parsed: string, isCdata: boolean): void {
    if (this.open.length < 3 || !this.open.at(-1) || this.child?.fault) return;
    const bytes = isCdata ? bytesOfCdata(parsed) : bytesOfText(parsed);
    this.keep(bytes, bytes.length);
    if (isCdata) this.sawCdata = true;
    else if (/^[ \t\r\n]*$/.test(parsed)) this.blanks.push(bytes);
  }

  private keep(part: Buffer | XmlElement, size: number): boolean {
    const parent = this.open.at(-1);
    if (!parent || !this.child || this.child.fault) return false;
    this.bytes += size + OVERHEAD_BYTES;
    if (this.bytes <= MOST_CHILD_BYTES) parent.content.push(part);
    else {
      const values = { file: this.file, element: this.child.element.name, limit: MOST_CHILD_BYTES / MIB };
      this.child.fault = new Refusal("too_large", "importer.xml.tooLarge", values);
    }
    return !this.child.fault;
  }
}

/** Streams the children of the root, and returns the root, empty. Nothing that the file names is fetched. */
export async function* childrenOf(
  file: TreeFile,
  keeps: Filter,
): AsyncGenerator<Child, XmlElement | undefined> {
  const collector = new ChildCollector(file.name, keeps);
  for await (const piece of piecesToParse(file)) {
    try {
      collector.parser.write(piece);
    } finally {
      yield* collector.finished.splice(0);
    }
  }
  collector.end();
  return collector.root;
}

/** The whole of a small file. */
export async function readXml(file: TreeFile): Promise<XmlElement> {
  const limit = 8;
  if (file.size > limit * MIB)
    throw new Refusal("too_large", "files.fileTooLarge", { name: file.name, limit });
  const children: Child[] = [];
  const reader = childrenOf(file, () => true);
  let step = await reader.next();
  for (; !step.done; step = await reader.next()) children.push(step.value);
  const fault = children.find((child) => child.fault)?.fault;
  if (fault) throw fault;
  return { name: "", attributes: {}, ...step.value, content: children.map(({ element }) => element) };
}

/** Whether this tag opens near the start of a file. */
export async function startsWithTag(file: TreeFile, name: string): Promise<boolean> {
  try {
    for await (const piece of piecesToParse(file))
      return new RegExp(`<${name}[\\s>]`).test(piece.slice(0, 4096));
  } catch (error) {
    // Reading it will name the cause.
    if (error instanceof Refusal) return true;
    throw error;
  }
  return false;
}
