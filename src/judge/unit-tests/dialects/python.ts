import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { shipped } from "../../../resources/paths.js";
import type { Inclusion } from "../../../rules/problems/jury.js";
import type { FrameworkId } from "../../../rules/problems/unit-tests/frameworks.js";
import {
  type BodyFinder,
  type Dialect,
  likeliestFirst,
  matchesIn,
  startOfLine,
  stemOf,
  type Texts,
} from "../dialect.js";

const RUNNER = "assay_tests.py";
const FROM = /^[ \t]*from[ \t]+(\w[\w.]*)[ \t]+import[ \t]*(\([^)]*\)|.*)/gm;
const IMPORT = /^[ \t]*import[ \t]+([\w., \t]+)/gm;
const BY_TEXT = /\b(?:import_module|__import__|importorskip)\(\s*["']([\w.]+)["']/g;
const DEFINED = /^(?:(?:async +)?def +|class +|(?=\w+ *[:=]))(\w+)/gm;
const HAS_TESTS = /^[ \t]*(async +)?def +test/m;
const NEEDS_PYTEST =
  /^[ \t]*(import|from) +pytest\b|^(async +)?def +test_|^class +Test\w* *(\((object)?\))?:/m;

/** Each module that the tests import, with the names that they take from it. */
function importsOf(tests: Texts): [file: string, names: string[]][] {
  const texts = [...tests.values()];
  const members = (alias: string): string[] =>
    matchesIn(texts, new RegExp(String.raw`\b${alias.replaceAll(".", "\\.")}\.(\w+)`, "g"));
  const whole = [
    ...matchesIn(texts, IMPORT).flatMap((list) => list.split(",")),
    ...matchesIn(texts, BY_TEXT),
  ];
  const imports = [
    ...texts.flatMap((text) =>
      Array.from(text.matchAll(FROM), ([, module = "", list = ""]): [string, string[]] => [
        module,
        list.match(/\w+|\*/g) ?? [],
      ]),
    ),
    ...whole.map((item): [string, string[]] => {
      const [module = "", alias = module] = item.trim().split(/\s+as\s+/);
      return [module, members(alias)];
    }),
  ];
  const given = new Set([...tests.keys()].flatMap((name) => [name, basename(name)]));
  return imports
    .map(([module, names]): [string, string[]] => [`${module.replaceAll(".", "/")}.py`, names])
    .filter(([file]) => !given.has(file) && !/^(unittest|pytest)\b/.test(file));
}

export const python: Dialect = {
  code: /\.py$/i,
  batches: true,
  blank: "pass",

  frameworkOf(file, text, all): FrameworkId | undefined {
    if (basename(file) === "conftest.py" || !HAS_TESTS.test(text)) return undefined;
    const forPytest = [...all].some(
      ([name, code]) => basename(name) === "conftest.py" || NEEDS_PYTEST.test(code),
    );
    return forPytest ? "pytest" : "unittest";
  },

  missing(tests, solution): string[] {
    const defined = new Set(matchesIn([solution], DEFINED));
    const imports = importsOf(tests);
    const taking = (wanted: (name: string) => boolean): string[] =>
      likeliestFirst(
        imports.filter(([, names]) => names.some(wanted)).map(([file]) => file),
        tests,
      );
    const unsure = [
      ...taking((name) => name === "*"),
      ...matchesIn(tests.values(), BY_TEXT).map((name) => `${name}.py`),
    ];
    // The other imports may be the library's.
    return [...taking((name) => defined.has(name)), ...likeliestFirst(unsure, tests)].slice(0, 1);
  },

  required(tests, solution): string[] {
    const stems = new Set(importsOf(tests).map(([file]) => stemOf(file)));
    return [...solution.keys()].filter((name) => stems.has(stemOf(name)));
  },

  async bodies(text, all): Promise<BodyFinder> {
    const tree = (await import("@lezer/python")).parser.parse(text);
    const used = new Set(matchesIn(all.values(), /(?<!\bdef +)\b(\w+)\(/g));
    return (line) => {
      const start = startOfLine(text, line);
      const from = start + text.slice(start).search(/\S/);
      for (let at = tree.resolveInner(from, 1); at.parent && at.from === from; at = at.parent) {
        const definition = at.name === "DecoratedStatement" ? at.getChild("FunctionDefinition") : at;
        const name = definition?.name === "FunctionDefinition" && definition.getChild("VariableName");
        if (!name) continue;
        const word = text.slice(name.from, name.to);
        if (!word.startsWith("test") || used.has(word)) return undefined;
        return { from, to: from + text.slice(from, at.to).trimEnd().length };
      }
      return undefined;
    };
  },

  intrudes: (name, given) =>
    /\/|\.(py|pyc|so)$/.test(name) &&
    given.some((own) => /^[^/]+\.py$/.test(own) && stemOf(own) === stemOf(name)),

  inclusion(tests, { framework, files, testFiles }, required): Inclusion<string> {
    const terms = JSON.stringify([framework, testFiles, [...Object.keys(files), ...required]]);
    const runner = `${readFileSync(shipped("languages", RUNNER), "utf8")}\n\nstart(*${terms})\n`;
    return { files: { ...Object.fromEntries(tests), [RUNNER]: runner }, main: RUNNER, linked: false };
  },
};
