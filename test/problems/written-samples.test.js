import { expect, test } from "vitest";
import { importProblems } from "../../src/actions/problems/importing/import.js";
import { viewProblem } from "../../src/actions/problems/statements.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { samplesWrittenIn } from "../../src/statements/written-samples.js";
import { folderWith } from "../support/folders.js";
import { serve } from "../support/site.js";

const served = await serve({ languages: ["javascript"] });
const fence = (data) => `\`\`\`\n${data}\n\`\`\``;
const pairsIn = (markdown) => samplesWrittenIn(markdown).map(({ input, answer }) => [input, answer]);

test.each([
  ["## 样例输入", "## 样例输出"],
  ["### 範例輸入 1", "### 範例輸出 1"],
  ["**输入样例 #1：**", "**输出样例 #1：**"],
  ["【輸入範例一】", "【輸出範例一】"],
  ["## 输入输出样例 #1\n### 输入 #1", "### 输出 #1"],
  ["## 样例\n#### 输入", "#### 输出"],
  ["【样例 1 输入】", "【样例 1 输出】"],
  ["SAMPLE INPUT:", "SAMPLE OUTPUT:"],
  ["# Sample Input 2", "# Output for the Sample Input 2"],
  ["## Examples\n**Input**", "**Output**"],
])("reads a sample under %j", (input, output) => {
  const forms = [fence, (data) => data, (data) => `\n${data.replace(/^/gm, "    ")}\n`];
  for (const form of forms) {
    const markdown = ["Add.", input, form("2\n1 2"), output, form("3"), "## Hint", "None."].join("\n");
    for (const text of [markdown, markdown.replaceAll("\n", "\r\n")])
      expect(pairsIn(text)).toEqual([["2\n1 2\n", "3\n"]]);
  }
});

test.each([
  `## Input\n${fence("A B")}\n## Output\n${fence("C")}`,
  `## 输入格式\n${fence("A B")}\n## 输出格式\n${fence("C")}`,
  fence("Sample Input\n1\nSample Output\n2"),
  `## Sample Input\n${fence("1")}\nMind the gap.\n## Sample Output\n${fence("2")}`,
])("sees no sample in %j", (markdown) => {
  expect(pairsIn(markdown)).toEqual([]);
});

const sample = (number, input, answer) =>
  `### 样例输入 #${number}\n\n${fence(input)}\n\n### 样例输出 #${number}\n\n${fence(answer)}\n\n`;
const TESTS = { "1.in": "1 2\n", "1.out": "3\n", "2.in": "5 5\n", "2.out": "10\n" };
const SOLUTION = `const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number); console.log(a + b);`;

async function imported(slug, files) {
  const request = { path: folderWith({ ...TESTS, ...files }), slug, publish: true };
  const [result] = (await importProblems(served.site, OPERATOR, request)).results;
  const { samples, statement } = await viewProblem(served.site, OPERATOR, slug);
  return {
    samples: samples.map(({ input }) => input.text),
    text: Object.values(statement.markdown)[0],
    unconfirmed: result.notes.find(({ key }) => key === "statement.samplesAsText")?.values.count,
  };
}

test("samples that are tests become real in the statement's order and place; another stays, with a note", async () => {
  const rest = `${sample(3, "7 7", "14")}## 提示\n\n无\n`;
  const markdown = `求和。\n\n${sample(1, "5  5", "10")}五加五。\n\n${sample(2, "1 2", "3")}${rest}`;
  expect(await imported("by-tests", { "problem.md": `\ufeff${markdown.replaceAll("\n", "\r\n")}` })).toEqual({
    samples: ["5 5\n", "1 2\n"],
    text: `求和。\n\n{{nextsample}}\n\n五加五。\n\n{{nextsample}}\n\n${rest}`,
    unconfirmed: 1,
  });
  const { text } = await served.visitor().get("/problems/by-tests");
  expect(text).not.toMatch(/nextsample|样例输入 #1/);
});

test("the solution confirms a right sample, and not a wrong one", async () => {
  const markdown = `求和。\n\n${sample(1, "7 7", "14")}${sample(2, "8 8", "17")}`;
  expect(await imported("by-solver", { "problem.md": markdown, "std.js": SOLUTION })).toEqual({
    samples: ["7 7\n"],
    text: `求和。\n\n{{nextsample}}\n\n${sample(2, "8 8", "17").trimEnd()}\n`,
    unconfirmed: 1,
  });
});

test("a sample that the package has as a file too is shown once", async () => {
  const files = {
    "sample1.in": "1 2\n",
    "sample1.out": "3\n",
    "problem.md": `求和。\n\n${sample(1, "1 2", "3")}`,
  };
  expect(await imported("twice", files)).toEqual({ samples: ["1 2\n"], text: "求和。\n\n{{nextsample}}\n" });
});

test("Hydro's fences are paired by number, also when the inputs come first", async () => {
  const fences = { input1: "1 2", input2: "7 7", output1: "3", output2: "14" };
  const markdown = Object.entries(fences).map(([label, data]) => fence(data).replace("\n", `${label}\n`));
  const files = {
    "problem.yaml": "title: Add\n",
    "problem.md": `Add.\n\n${markdown.join("\n\n")}\n`,
    "testdata/1.in": "1 2\n",
    "testdata/1.out": "3\n",
    "std/std.js": SOLUTION,
  };
  const { samples, text } = await imported("hydro", files);
  expect(samples.sort()).toEqual(["1 2\n", "7 7\n"]);
  expect(text).not.toContain("```");
});
