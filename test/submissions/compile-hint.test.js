import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compileHint } from "../../src/languages/compile-hint.js";
import { languageOfFile, readLanguageTable } from "../../src/languages/table.js";
import { shipped } from "../../src/resources/paths.js";

const languages = await readLanguageTable();
const hintOf = (language, source) => compileHint(source, language, languages);

it.each([
  ["c", "a, b = map(int, input().split())\r\n", "python3"],
  ["cpp", "print(4)", "python3"],
  ["c", "#include <stdio.h>\n#include <iostream>\n", "cpp"],
  ["python3", "#include <stdio.h>\nint main() {}", "c"],
  ["cpp", "public class A { public static void main(String[] a) {} }", "java"],
  ["java", "console.log(1)", "javascript"],
  ["c", "fn main() {}", "rust"],
])("sees that a program sent as %s is not: %j", (language, source, meant) => {
  expect(hintOf(language, source).meant.id).toBe(meant);
});

it.each([
  ["cpp", '// 好，\nputs("好，"); /* （\n） */\nint a = 0；', { line: 4, sign: "；", plain: ";" }],
  ["python3", "# 好，\ns = '''\n好，'''\nprint(“a”)", { line: 4, sign: "“", plain: '"' }],
  ["python3", "if a:\n\u3000pass", { line: 2 }],
  ["c", 'puts("\u00a0");\n\u00a0int a;', { line: 2, code: "U+00A0" }],
  ["java", "int\u200b a;", { line: 1, code: "U+200B" }],
  ["python3", "\ufeffa = 1\nb =\u20092", { line: 2, code: "U+2009" }],
  ["rust", "let a = 2 – 1;", { line: 1, sign: "–", plain: "-" }],
  ["javascript", "let\u00a0a;\nif (a ≤ 1) {}", { line: 2, sign: "≤", plain: "<=" }],
])("names the slip in this %s, past its strings and comments: %j", (language, source, values) => {
  expect(hintOf(language, source).text.values).toEqual(values);
});

it("suggests no language that is not offered", () => {
  const onlyC = languages.filter(({ id }) => id === "c");
  expect(compileHint("print(4)", "c", onlyC)).toBeUndefined();
});

it("finds nothing in the starters and the bundled solutions", () => {
  const solutions = readdirSync(shipped("problems"), { recursive: true })
    .filter((path) => path.includes("submissions") && languageOfFile(languages, path))
    .map((path) => [languageOfFile(languages, path).id, readFileSync(shipped("problems", path), "utf8")]);
  const programs = [...languages.map(({ id, starter }) => [id, starter]), ...solutions];
  expect(solutions.length).toBeGreaterThan(20);
  expect(programs.filter(([language, source]) => hintOf(language, source))).toEqual([]);
});
