import { posix } from "node:path";
import { digestOf } from "../blobs/blobs.js";
import { type Message, message } from "../rules/message.js";
import { decoded } from "./mentions.js";

/** What browsers show, best first, then what only LaTeX does. */
const SHOWN = ["svg", "png", "jpg", "jpeg", "gif", "webp", "bmp"];
const EXTENSIONS = ["", ...[...SHOWN, "pdf", "eps"].map((extension) => `.${extension}`)];
const EMBEDDED = /^data:image\/(svg|png|jpe?g|gif|webp|bmp)(?:\+xml)?;base64,(.*)$/is;
const REMOTE = /^(https?:)?\/\//i;
const PLAIN_NAME = /^(?!\.)(?!.*\/[./])[\p{L}\p{N}_.+-][\p{L}\p{N}_./+-]*$/u;
const LONGEST_NAME = 120;

export function isShownImage(name: string): boolean {
  return SHOWN.includes(posix.extname(name).slice(1).toLowerCase());
}

/** What becomes of an image or a link. Without `url`, only its words stay. */
export interface Target {
  readonly url?: string;
  readonly shown?: boolean;
}

/** Finds the files that a page names, and remembers which it used and which it could not. */
export class Assets {
  /** By the name that the page now uses: the package's name for the file, or the bytes that the page held. */
  readonly used = new Map<string, string | Uint8Array>();
  readonly notes: Message[] = [];

  constructor(private readonly available: readonly string[]) {}

  image(source: string): Target {
    const [, type, base64] = EMBEDDED.exec(source.trim()) ?? [];
    if (type && base64) {
      const bytes = Buffer.from(base64, "base64");
      const url = `image-${digestOf(bytes).slice(0, 12)}.${type.toLowerCase()}`;
      this.used.set(url, bytes);
      return { url, shown: true };
    }
    const url = this.#use(source, EXTENSIONS);
    if (url && isShownImage(url)) return { url, shown: true };
    const remote = REMOTE.test(source);
    const fault = url ? "imageNotShown" : remote ? "imageRemote" : "imageMissing";
    this.notes.push(message(`statement.${fault}`, { name: source.slice(0, LONGEST_NAME) }));
    return { url: url ?? (remote ? source : undefined) };
  }

  link(source: string): Target {
    const isAddress = REMOTE.test(source) || /^mailto:/i.test(source);
    const url = this.#use(source, [""]) ?? (isAddress ? source : undefined);
    if (!url && /^[^#]/.test(source)) {
      this.notes.push(message("statement.linkMissing", { name: source.slice(0, LONGEST_NAME) }));
    }
    return { url };
  }

  #use(source: string, extensions: readonly string[]): string | undefined {
    // A text that was converted in part names some files as they are stored.
    if (this.used.has(source)) return source;
    const found = this.available.includes(source) ? source : this.#find(source, extensions);
    if (found === undefined) return undefined;
    const name = storedName(found);
    this.used.set(name, found);
    return name;
  }

  /** Authors on Windows get the letter case wrong, and judges move images into folders of their own. */
  #find(source: string, extensions: readonly string[]): string | undefined {
    const path = comparable(source);
    const views: ((name: string) => string)[] = REMOTE.test(source) ? [String] : [String, posix.basename];
    for (const view of views) {
      for (const extension of extensions) {
        const found = this.available.find((name) => view(comparable(name)) === view(path + extension));
        if (found !== undefined) return found;
      }
    }
    return undefined;
  }
}

function comparable(source: string): string {
  const path = source.trim().replace(/^file:\/\/|[?#].*/gis, "");
  return posix.normalize(decoded(path).replaceAll("\\", "/")).toLowerCase();
}

/** A relative path that needs no quoting in Markdown, and is safe in an archive. */
function storedName(source: string): string {
  if (source.length <= LONGEST_NAME && PLAIN_NAME.test(source)) return source;
  const base = posix.basename(comparable(source)).replace(/[^\p{L}\p{N}_.+-]/gu, "_");
  return `${digestOf(source).slice(0, 8)}-${base.slice(-LONGEST_NAME / 2)}`;
}
