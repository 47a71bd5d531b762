import { Readable } from "node:stream";
import { MIB } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";
import { withoutBom } from "./text.js";

/** Anything larger is test data, which is streamed. */
const MOST_READ_BYTES = 32 * MIB;

/** How much of a file is moved at a time. */
export const CHUNK_BYTES = MIB / 2;

/** A file of a folder or an archive, not yet read. */
export interface TreeFile {
  /** What messages call it. */
  readonly name: string;
  readonly size: number;
  /** Its zip does not say how its path is encoded, so that may read as nonsense. */
  readonly isGarbled?: boolean;
  /** Set if it is an ordinary file of this machine. */
  readonly path?: string;
  open(): Promise<Readable>;
  /** A quicker way to all of the file. Call `bytesOf`. */
  read?(): Promise<Buffer>;
}

export function fileHolding(name: string, content: string | Buffer): TreeFile {
  const bytes = Buffer.from(content);
  return { name, size: bytes.length, open: async () => Readable.from([bytes]) };
}

export async function bytesOf(file: TreeFile, mostBytes = MOST_READ_BYTES): Promise<Buffer> {
  if (file.size > mostBytes)
    throw new Refusal("too_large", "files.fileTooLarge", { name: file.name, limit: mostBytes / MIB });
  if (file.read) return file.read();
  const bytes = Buffer.allocUnsafe(file.size);
  let filled = 0;
  const chunks: AsyncIterable<Buffer> = await file.open();
  for await (const chunk of chunks) filled += chunk.copy(bytes, filled);
  return bytes.subarray(0, filled);
}

/** With LF line ends. */
export async function textOf(file: TreeFile): Promise<string> {
  return withoutBom(await bytesOf(file))
    .toString()
    .replaceAll("\r\n", "\n");
}

/** The files of a folder or an archive by their paths, with `/`. Links are resolved, and no path leads outside. */
export class FileTree {
  /** Sorted. */
  readonly paths: readonly string[];

  constructor(
    /** That of the folder, or of the archive without its extension. */
    readonly name: string,
    private readonly files: ReadonlyMap<string, TreeFile>,
    /** Links that are broken, loop or lead outside, and names in an archive that lead outside. */
    readonly badLinks: readonly string[] = [],
  ) {
    this.paths = [...files.keys()].sort();
  }

  get(path: string): TreeFile | undefined {
    return this.files.get(path);
  }

  /** Each file with its path, in order. */
  entries(): [path: string, file: TreeFile][] {
    return [...this.files].sort(([one], [other]) => (one < other ? -1 : 1));
  }

  /** What is in a folder, which is named without a final slash. */
  below(folder: string): FileTree {
    if (folder === "" || folder === ".") return this;
    const prefix = `${folder}/`;
    const inner = (path: string): string[] => (path.startsWith(prefix) ? [path.slice(prefix.length)] : []);
    const files = [...this.files].flatMap(([path, file]) => inner(path).map((rest) => [rest, file] as const));
    return new FileTree(folder.replace(/.*\//s, ""), new Map(files), this.badLinks.flatMap(inner));
  }
}
