import { excerpt, Fault } from "./fault.js";

const BLANKS = /(?:[ \t\r\n]|#[^\n]*)*/y;
const WORDS =
  "ISEOF MATCH UNIQUE INARRAY STRLEN SPACE NEWLINE EOF INT FLOATP FLOAT STRING REGEX ASSERT SET UNSET " +
  "REPI REP WHILEI WHILE IF ELSE END FIXED SCIENTIFIC";
const TOKEN = new RegExp(
  String.raw`${WORDS.replaceAll(" ", "|")}|[A-Z]\w*|[a-z][a-z0-9]*|\d+(\.\d*)?([eE][+-]?\d+)?|"(?:[^"\\]|\\.)*"|&&|\|\||[<>=!]=|[\x80-\xff]+|.`,
  "sy",
);
const ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  t: "\t",
  r: "\r",
  b: "\b",
  f: "\f",
  '"': '"',
  "\\": "\\",
  "\n": "",
};

/** A backslash before any other character stays, for a regular expression to read. */
export function unquoted(token: string): string {
  return token.slice(1, -1).replace(/\\([0-7]{1,3}|.)/gs, (whole, sign: string) => {
    if (!/^[0-7]/.test(sign)) return ESCAPES[sign] ?? whole;
    const code = Number.parseInt(sign, 8);
    if (code > 255) throw new Fault("escape", { found: whole });
    return String.fromCharCode(code);
  });
}

/** A script's tokens, one at a time. `next` is empty before the first `take`, and at the end. */
export class Tokens {
  next = "";
  /** Of `next`. */
  line = 1;
  start = 0;
  #taken = 0;

  constructor(private readonly text: string) {}

  take(): string {
    const taken = this.next;
    this.#taken = this.start + taken.length;
    BLANKS.lastIndex = this.#taken;
    BLANKS.test(this.text);
    TOKEN.lastIndex = BLANKS.lastIndex;
    this.next = TOKEN.exec(this.text)?.[0] ?? "";
    if (this.next) this.line += this.text.slice(this.start, BLANKS.lastIndex).split("\n").length - 1;
    this.start = BLANKS.lastIndex;
    if (this.next === '"') throw new Fault("unclosedQuote");
    return taken;
  }

  skip(token: string): boolean {
    return this.next === token && this.take() === token;
  }

  expect(token: string): void {
    if (!this.skip(token)) throw this.unexpected("text", token);
  }

  /** What has been taken from this place on. */
  since(start: number): string {
    return excerpt(this.text.slice(start, this.#taken).replace(/\s+/g, " "), 100);
  }

  unexpected(kind: string, text = ""): Fault {
    const wanted = { key: `ctd.wanted.${kind}`, values: { text } };
    return this.next
      ? new Fault("unexpected", { found: excerpt(this.next), wanted })
      : new Fault("scriptEnds", { wanted });
  }
}
