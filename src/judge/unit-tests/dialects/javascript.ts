import { readFileSync } from "node:fs";
import { dirname, extname, join, relative } from "node:path";
import { shipped } from "../../../resources/paths.js";
import type { Inclusion } from "../../../rules/problems/jury.js";
import {
  type BodyFinder,
  type Dialect,
  likeliestFirst,
  matchesIn,
  type Span,
  startOfLine,
  type Texts,
} from "../dialect.js";

const RUNNER = "assay-tests.cjs";
const STAND_IN = "assay-node-test.cjs";
const FRAMEWORK = /(?<=\b(?:from|require|import)[\s(]*["'`])node:test(?=["'`])/g;
const RELATIVE = /\b(?:from|require|import)[\s(]*["'`](\.\.?\/[^"'`\n]+)/g;

function withoutExtension(name: string): string {
  return name.replace(/(\/index)?\.([cm]?js|json|node)$/, "");
}

function importsOf(tests: Texts): string[] {
  const paths = [...tests].flatMap(([file, text]) =>
    matchesIn([text], RELATIVE).map((path) => join(dirname(file), path)),
  );
  const files = paths.map((path) => (/^\.([cm]?js|json)$/.test(extname(path)) ? path : `${path}.js`));
  return files.filter((file) => !tests.has(file) && !file.startsWith("../") && !file.endsWith(".json"));
}

export const javascript: Dialect = {
  code: /\.[cm]?js$/i,
  batches: false,
  blank: "{}",

  frameworkOf: (_file, text) => (text.match(FRAMEWORK) ? "node-test" : undefined),

  missing: (tests) => likeliestFirst(importsOf(tests), tests),

  required: (tests, solution) => [...solution.keys()].filter((name) => importsOf(tests).includes(name)),

  async bodies(text): Promise<BodyFinder> {
    const tree = (await import("@lezer/javascript")).parser.parse(text);
    return (line) => {
      const [from, to] = [startOfLine(text, line), startOfLine(text, line + 1)];
      let span: Span | undefined;
      tree.iterate({
        from,
        to,
        enter({ name, node }) {
          if (span || name !== "CallExpression" || node.from < from || node.from >= to) return;
          const args = node.getChild("ArgList");
          if (!args || !/^(test|it)\b/.test(text.slice(node.from, args.from))) return;
          const body = (args.getChild("ArrowFunction") ?? args.getChild("FunctionExpression"))?.lastChild;
          if (body) span = { from: body.from, to: body.to };
        },
      });
      return span;
    };
  },

  intrudes: (name, given) =>
    /(^|\/)node_modules\//.test(name) ||
    given.some((own) => withoutExtension(own) === withoutExtension(name)),

  inclusion(tests): Inclusion<string> {
    const files = [...tests].map(([name, text]) => [
      name,
      text.replace(FRAMEWORK, () => `./${relative(dirname(name), STAND_IN)}`),
    ]);
    const own = [RUNNER, STAND_IN].map((name) => [name, readFileSync(shipped("languages", name), "utf8")]);
    return { files: Object.fromEntries([...files, ...own]), main: RUNNER, linked: false };
  },
};
