import { isUtf8 } from "node:buffer";
import { withoutBom } from "../files/text.js";
import type { Source } from "./types.js";

/**
 * A source as UTF-8, which every compiler accepts. On a line in another encoding each character outside ASCII
 * becomes U+FFFD. Both of its bytes go, since in GBK and Big5 the second can be a backslash, which would join
 * the next line to a comment.
 */
export function sourceText(source: Buffer): string {
  return withoutBom(source)
    .toString("latin1")
    .replace(/[^\r\n]+/g, (line) => {
      const bytes = Buffer.from(line, "latin1");
      return isUtf8(bytes) ? bytes.toString() : line.replace(/[\x81-\xfe][\x40-\xfe]|[\x80-\xff]/g, "\ufffd");
    });
}

export function mainFileOf(source: Source): Buffer {
  return Buffer.isBuffer(source) ? source : (source.files.get(source.main) ?? Buffer.alloc(0));
}

/** Every file with its name, the main one first. A lone file's name is empty. */
export function filesOf(source: Source): [name: string, bytes: Buffer][] {
  if (Buffer.isBuffer(source)) return [["", source]];
  const others = [...source.files].filter(([name]) => name !== source.main);
  return [[source.main, mainFileOf(source)], ...others];
}

/** The same files, each as `change` makes it. */
export function mapFiles(source: Source, change: (bytes: Buffer, name: string) => Buffer): Source {
  if (Buffer.isBuffer(source)) return change(source, "");
  const files = [...source.files].map(([name, bytes]) => [name, change(bytes, name)] as const);
  return { ...source, files: new Map(files) };
}

/** A lone file's text, or else the text of each by its name. */
export type SourceTexts = string | ReadonlyMap<string, string>;

export function textsOf(source: Source): SourceTexts {
  if (Buffer.isBuffer(source)) return sourceText(source);
  return new Map(filesOf(source).map(([name, bytes]) => [name, sourceText(bytes)]));
}

/** Which of several files a log means. Java's traces leave out the folders. */
export function fileNamedIn(texts: ReadonlyMap<string, string>, logged: string): string | undefined {
  const path = logged.replace(/^\.\//, "");
  if (texts.has(path)) return path;
  return path.endsWith(".java") ? [...texts.keys()].find((name) => name.endsWith(`/${path}`)) : undefined;
}

interface JavaNames {
  /** What the file must be called, if it has a public class. */
  readonly source?: string;
  /** What to run. */
  readonly main: string;
}

const JAVA_TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""(?:\\[\s\S]|[^\\])*?(?:"""|\\?$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|([\p{L}\p{N}\p{M}_$]+|\S)/gu;
const JAVA_NAME = /^[\p{L}_$][\p{L}\p{N}\p{M}_$]{0,59}$/u;
const JAVA_TYPES = new Set(["class", "interface", "enum", "record"]);

/** Java wants the file named after its public class, and is started by naming the class that has `main`. */
export function javaNames(text: string): JavaNames {
  const tokens = Array.from(text.matchAll(JAVA_TOKEN), (match) => match[1]).filter(
    (token) => token !== undefined,
  );
  /** For each open brace, the type that it belongs to. */
  const scopes: (string | undefined)[] = [];
  const starters: string[] = [];
  let [prefix, isPublic] = ["", false];
  let [declared, publicType, firstType]: (string | undefined)[] = [];

  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1] ?? "";
    if (token === "{") {
      const outer = scopes.at(-1);
      scopes.push(scopes.length === 0 ? declared : outer && declared && `${outer}$${declared}`);
      declared = undefined;
    } else if (token === "}") {
      scopes.pop();
    } else if (JAVA_TYPES.has(token) && tokens[index - 1] !== "." && JAVA_NAME.test(next)) {
      declared = next;
      firstType ??= next;
      if (isPublic) publicType ??= next;
    } else if (token === "void" && next === "main" && takesArguments(tokens.slice(index + 2, index + 12))) {
      starters.push(scopes.at(-1) ?? "Main");
    } else if (scopes.length === 0 && token === "public") {
      isPublic = true;
    } else if (token === "package" && index === 0) {
      const path = tokens.slice(index + 1, tokens.indexOf(";", index)).filter((part) => JAVA_NAME.test(part));
      prefix = path.map((part) => `${part}.`).join("");
    }
  }
  const main = [publicType, "Main"].find((name) => name && starters.includes(name)) ?? starters[0];
  return {
    source: publicType && `${publicType}.java`,
    main: prefix + (main ?? publicType ?? firstType ?? "Main"),
  };
}

/** Whether a parameter list is that of an entry point: an array of strings or, in recent Java, nothing. */
function takesArguments(tokens: readonly string[]): boolean {
  return /^\((\)|(final)?(java\.lang\.)?String[^,)]*[[.][^,)]*(\)|$))/.test(tokens.join(""));
}
