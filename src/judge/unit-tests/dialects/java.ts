import { javaNames } from "../../../languages/source.js";
import type { FrameworkId } from "../../../rules/problems/unit-tests/frameworks.js";
import { Refusal } from "../../../rules/refusal.js";
import { type BodyFinder, type Dialect, mentions, type Place, startOfLine } from "../dialect.js";

const MARKED = /@(?:[\w.]+\.)?(Test|ParameterizedTest|RepeatedTest|TestFactory)\b/;

function classOf(text: string): string {
  const { source, main } = javaNames(text);
  return source?.replace(/\.java$/, "") ?? main.replace(/^.*\.|\$.*$/g, "");
}

function literally(name: string): string {
  return name.replaceAll("$", "\\$");
}

export const java: Dialect = {
  code: /\.java$/i,
  batches: true,
  blank: "",

  frameworkOf(file, text): FrameworkId | undefined {
    if (text.includes("org.junit.jupiter")) return MARKED.test(text) ? "junit5" : undefined;
    if (/\b(org\.junit|junit\.framework)\./.test(text))
      throw new Refusal("invalid", "framework.junit4", { file });
    return undefined;
  },

  missing: (_tests, solution) => [`${classOf(solution)}.java`],

  required: (tests, solution) =>
    [...solution].filter(([, text]) => mentions(classOf(text), tests.values()) > 0).map(([name]) => name),

  placeOf(owner, member, tests): Place | undefined {
    const declaration = new RegExp(String.raw`\b(class|interface)\s+${literally(owner)}\b`);
    const [file, text = ""] = [...tests].find(([, code]) => declaration.test(code)) ?? [];
    if (file === undefined) return undefined;
    const [plain, other] = ["void", String.raw`[>\]]`].map((type) =>
      text.search(new RegExp(String.raw`(?<=${type}\s+)${literally(member)}\s*\(`)),
    );
    return {
      file,
      line: text.slice(0, Math.max(plain === -1 ? (other ?? 0) : (plain ?? 0), 0)).split("\n").length,
    };
  },

  async bodies(text, all): Promise<BodyFinder> {
    const tree = (await import("@lezer/java")).parser.parse(text);
    return (line) => {
      const [from, to] = [startOfLine(text, line), startOfLine(text, line + 1)];
      const methods: { from: number; to: number; name: string }[] = [];
      tree.iterate({
        from,
        to,
        enter({ name, node }) {
          const named = name === "MethodDeclaration" && node.getChild("Definition");
          if (
            named &&
            named.from >= from &&
            named.from < to &&
            MARKED.test(text.slice(node.from, named.from))
          )
            methods.push({ from: node.from, to: node.to, name: text.slice(named.from, named.to) });
        },
      });
      const [method, second] = methods;
      if (!method || second) return undefined;
      // Another test may call or override it. A call after a dot is taken for one of the submission's.
      const uses = new RegExp(
        String.raw`(?<![\w$.])(?:(?:this|super)\.)?${literally(method.name)}\s*\(`,
        "g",
      );
      const own = text.slice(method.from, method.to).match(uses)?.length;
      const shared = [...all.values()].join("\n").match(uses)?.length !== own;
      return shared ? undefined : { from: method.from, to: method.to };
    };
  },

  // JUnit's own classes are loaded before any of a submission's.
  intrudes: (name) => /(^|\/)module-info\.java$|\.class$|^META-INF\//.test(name),

  inclusion: (tests, { testFiles }) => ({ files: Object.fromEntries(tests), main: testFiles[0] }),
};
