import { stripVTControlCharacters } from "node:util";

const GAP = "\n[…]\n";
/** Where the sandbox puts a program and its scratch files. */
const WORK_FOLDER = /(?<![\w/-])(file:\/\/)?[\w-]*\/(program|scratch)\//g;

interface Tidying {
  /** Folders of this machine, which a reader has no business knowing. */
  readonly folders: readonly string[];
  /** Lines that come from the way Assay starts a program, not from the program. */
  readonly noise?: RegExp;
}

/** Long lines are cut, which also keeps the table's patterns quick whatever a program prints. */
export function plainText(bytes: Buffer): string {
  return stripVTControlCharacters(bytes.toString().replace(/^(.{1000}).+/gmu, "$1…")).replaceAll("\0", "");
}

/** Keeps the end of each long line, for what may follow a program's own unfinished line. */
export function lineEnds(bytes: Buffer): Buffer {
  const lines = bytes.toString().split("\n");
  return Buffer.from(lines.map((line) => line.slice(-1000)).join("\n"));
}

export function tidied(bytes: Buffer, { folders, noise }: Tidying): string {
  const plain = plainText(bytes);
  const quiet = noise ? plain.replace(new RegExp(noise, "gm"), "") : plain;
  return folders
    .filter((folder) => folder !== "/")
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, folder) => rest.replaceAll(`file://${folder}/`, "").replaceAll(`${folder}/`, ""), quiet)
    .replace(WORK_FOLDER, "")
    .trimEnd();
}

/** Its start and its end, in at most `limit` bytes. */
export function shortened(text: string, limit: number): string {
  const bytes = Buffer.from(text);
  if (bytes.length <= limit) return text;
  const half = (limit - Buffer.byteLength(GAP)) >> 1;
  const start = bytes.toString("utf8", 0, half).replace(/\ufffd$/, "");
  const end = bytes.toString("utf8", bytes.length - half).replace(/^\ufffd+/, "");
  return start + GAP + end;
}
