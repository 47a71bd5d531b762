import type { Parser } from "@lezer/common";
import { lexByParsing } from "./parsed.js";
import type { Lexed, Lexer } from "./tokens.js";

const GRAMMARS: Readonly<Record<string, { names: readonly string[]; load(): Promise<Parser> }>> = {
  cpp: { names: ["c", "cpp", "cc"], load: async () => (await import("@lezer/cpp")).parser },
  java: { names: ["java"], load: async () => (await import("@lezer/java")).parser },
  python: { names: ["python3", "py"], load: async () => (await import("@lezer/python")).parser },
  rust: { names: ["rust", "rs"], load: async () => (await import("@lezer/rust")).parser },
  javascript: {
    names: ["javascript", "typescript", "js", "ts"],
    load: async () => (await import("@lezer/javascript")).parser.configure({ dialect: "ts" }),
  },
};

/** By a language's id and extensions, so that a second Python or C++ is read like the first. */
export async function lexerFor(idAndExtensions: readonly string[]): Promise<Lexer> {
  const names = idAndExtensions.map((name) => name.replace(/^\./, ""));
  for (const [family, grammar] of Object.entries(GRAMMARS)) {
    if (!grammar.names.some((name) => names.includes(name))) continue;
    const parser = await grammar.load();
    return { family, lex: (source: string): Lexed => lexByParsing(parser, source) };
  }
  return (await import("./coloured.js")).colouringLexer(names);
}
