import type { Parser } from "@lezer/common";

interface Grammar {
  readonly names: readonly string[];
  load(): Promise<Parser>;
}

export const GRAMMARS = {
  cpp: { names: ["c", "cpp", "cc"], load: async () => (await import("@lezer/cpp")).parser },
  java: { names: ["java"], load: async () => (await import("@lezer/java")).parser },
  python: { names: ["python3", "py"], load: async () => (await import("@lezer/python")).parser },
  rust: { names: ["rust", "rs"], load: async () => (await import("@lezer/rust")).parser },
  javascript: {
    names: ["javascript", "typescript", "js", "ts"],
    load: async () => (await import("@lezer/javascript")).parser.configure({ dialect: "ts" }),
  },
} as const satisfies Record<string, Grammar>;

export type Family = keyof typeof GRAMMARS;

/** By a language's id and extensions, so that a second Python or C++ is read like the first. */
export function familyOf(idAndExtensions: readonly string[]): Family | undefined {
  const names = idAndExtensions.map((name) => name.replace(/^\./, ""));
  return (Object.keys(GRAMMARS) as Family[]).find((family) =>
    GRAMMARS[family].names.some((name) => names.includes(name)),
  );
}
