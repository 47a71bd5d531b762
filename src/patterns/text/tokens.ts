import { linesOf } from "../../rules/lines.js";
import { type Message, type MessageValues, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";

const LONGEST_QUOTE = 30;
const PIECE =
  /"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|[“”＂]([^“”＂]*)[“”＂]|「([^」]*)」|‘([^’]*)’|(#|＃|\/\/).*|(["'“”＂「‘])|[^"'“”＂「‘#＃/]+|\//gsu;
const TOKEN = /(\s*)(?:(\d[\d_]*(?:\.\d+)?(?:e[+-]?\d+)?)|(\p{L}[\p{L}\p{N}_]*)|(\.\.|[<>!]=|\S))/giu;
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/[≤≦⩽]/g, "<="],
  [/[≥≧⩾]/g, ">="],
  [/≠|<>/g, "!="],
  [/==/g, "="],
  [/\*\*/g, "^"],
  [/[×·⋅]/g, "*"],
  [/[−–—]/g, "-"],
  [/\.{3,}|。。+|[~〜]/g, ".."],
  [/[、;]/g, ","],
  [/【/g, "["],
  [/】/g, "]"],
];

export interface Token {
  readonly kind: "number" | "name" | "quoted" | "sign";
  readonly text: string;
  /** No space stands before it. */
  readonly tight?: boolean;
}

export function refuseAt(line: number, cause: Message): never {
  throw new Refusal("invalid", "patternText.atLine", { line, cause });
}

function plainTokens(raw: string): Token[] {
  // Normalising alone would turn 10⁹ into 109.
  const normal = raw.replace(/[⁰¹²³⁴-⁹]+/g, "^$&").normalize("NFKC");
  const spelt = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), normal).trimEnd();
  const tokens: Token[] = [];
  for (const [, space, number, name, sign] of spelt.matchAll(TOKEN)) {
    const tight = space === "";
    if (name && tight && tokens.at(-1)?.kind === "number") tokens.push({ kind: "sign", text: "*" });
    tokens.push({ kind: number ? "number" : name ? "name" : "sign", text: number ?? name ?? sign!, tight });
  }
  return tokens;
}

function unescaped(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|["'\\tbf])/g, (all) =>
    all === "\\'" ? "'" : JSON.parse(`"${all}"`),
  );
}

function tokensOf(text: string, line: number): Token[] {
  const tokens = [...text.matchAll(PIECE)].flatMap((match): Token[] => {
    const [piece, double, single, curly, corner, curlySingle, comment, unclosed] = match;
    if (unclosed) refuseAt(line, message("patternText.unclosedQuote"));
    const quoted = double ?? single ?? curly ?? corner ?? curlySingle;
    if (quoted !== undefined) return [{ kind: "quoted", text: unescaped(quoted) }];
    return comment ? [] : plainTokens(piece);
  });
  const last = tokens.at(-1);
  return last?.kind === "sign" && ":,.。".includes(last.text) ? tokens.slice(0, -1) : tokens;
}

/** One line of a pattern, read from left to right, with the lines indented under it. */
export class Tokens {
  readonly children: Tokens[] = [];

  constructor(
    readonly line: number,
    /** Those not yet taken. */
    readonly rest: Token[],
  ) {}

  get done(): boolean {
    return this.rest.length === 0;
  }

  /** Whether these signs or keywords come next, or so many tokens `ahead`. */
  sees(phrase: string, ahead = 0): boolean {
    return phrase.split(" ").every((word, index) => {
      const token = this.rest[ahead + index];
      return token?.kind !== "quoted" && token?.text.toLowerCase() === word;
    });
  }

  takes(phrase: string): boolean {
    return this.sees(phrase) && this.rest.splice(0, phrase.split(" ").length).length > 0;
  }

  takeKind(kind: Token["kind"]): string | undefined {
    return this.rest[0]?.kind === kind ? this.rest.shift()?.text : undefined;
  }

  demand(phrase: string): void {
    if (!this.takes(phrase)) this.expected("sign", { sign: phrase });
  }

  demandEnd(): void {
    if (!this.done) this.expected("end");
  }

  expected(what: string, values?: MessageValues): never {
    const wanted = message(`patternText.wanted.${what}`, values);
    const found = this.rest[0]?.text.slice(0, LONGEST_QUOTE);
    if (found === undefined) this.refuse("patternText.endsEarly", { wanted });
    this.refuse("patternText.unexpected", { wanted, found });
  }

  refuse(key: string, values?: MessageValues): never {
    refuseAt(this.line, message(key, values));
  }
}

/** The outermost lines that say something. */
export function outermostLines(text: string): Tokens[] {
  const outermost: Tokens[] = [];
  const open: { readonly indent: number; readonly tokens: Tokens }[] = [];
  for (const [index, raw] of linesOf(text.replace(/^\ufeff/, "")).entries()) {
    // A group's name, such as 2b or sub-1, is no expression.
    const named = raw.replace(/^(\s*group\s+)([^\s:："'“「]+)/i, '$1"$2"');
    const tokens = new Tokens(index + 1, tokensOf(named, index + 1));
    if (tokens.done) continue;
    const indent = /^\s*/.exec(raw)![0].replaceAll("\t", "    ").replaceAll("\u3000", "  ").length;
    let closed = indent;
    while (open.length > 0 && open.at(-1)!.indent >= indent) closed = open.pop()!.indent;
    if (closed !== indent) tokens.refuse("patternText.unevenIndent");
    (open.at(-1)?.tokens.children ?? outermost).push(tokens);
    open.push({ indent, tokens });
  }
  return outermost;
}
