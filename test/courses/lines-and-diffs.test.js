import { decodeHTML } from "entities";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { highlightLines } from "../../src/languages/highlight.js";
import { diffOf } from "../../src/rules/courses/diff.js";
import { impasseOf } from "../../src/rules/courses/progress.js";
import { linesOf, MOST_LINES_SHOWN } from "../../src/rules/lines.js";

// A busy machine must not use up a comparison's time.
vi.useFakeTimers({ toFake: ["Date"] });

const SEEDED = { seed: 7, numRuns: 200 };
const numbers = (count, word) => Array.from({ length: count }, (_, index) => `${word}${index}`);

it("keeps a comment's colour on each of its lines, whatever ends them", () => {
  const comment = (text) => `<span class="hljs-comment">${text}</span>`;
  expect(highlightLines("/* a\r\n\r<b> */ x\n", "c")).toEqual([
    { number: 1, html: comment("/* a") },
    { number: 2, html: "" },
    { number: 3, html: `${comment("&lt;b&gt; */")} x` },
  ]);
});

it("gives every line its own text and balanced spans", () => {
  const pieces = [...'\n\r"`<>&{}#x \uFFFD', "/*", "*/", '"""', "${", "</span>", "if"];
  const source = fc.array(fc.constantFrom(...pieces), { size: "medium" }).map((parts) => parts.join(""));
  const property = fc.property(source, fc.constantFrom("cpp", "py", "js", "unknown"), (code, language) => {
    const lines = highlightLines(code, language).map(({ html }) => html);
    expect(lines.map((html) => decodeHTML(html.replaceAll(/<[^>]*>/g, "")))).toEqual(linesOf(code));
    for (const html of lines) expect(html.split("<span").length).toBe(html.split("</span>").length);
  });
  fc.assert(property, SEEDED);
});

it("does not repeat deeply nested spans on every line", () => {
  const lines = highlightLines("`${".repeat(200) + "x\n".repeat(200), "js");
  expect(lines.at(-1).html.length).toBeLessThan(200);
});

it("gives changes that turn the older source into the newer", async () => {
  const source = fc.array(fc.constantFrom("a", "b", "c", ""), { maxLength: 30, size: "max" });
  const property = fc.asyncProperty(source, source, async (older, newer) => {
    const { hunks, added, removed } = await diffOf(older, newer);
    const lines = hunks.flat();
    const patched = older.filter((_, at) => !lines.some(({ mark, before }) => mark && before === at + 1));
    for (const { mark, after, text } of lines) if (mark === "added") patched.splice(after - 1, 0, text);
    expect(patched).toEqual(newer);
    expect(added - removed).toBe(newer.length - older.length);
  });
  await fc.assert(property, SEEDED);
});

it("shows three lines around a change, and parts changes that lie far apart", async () => {
  const older = numbers(30, "line");
  const { hunks } = await diffOf(older, older.toSpliced(20, 1).toSpliced(5, 1));
  expect(hunks.map((hunk) => hunk.map(({ before }) => before))).toEqual([
    [3, 4, 5, 6, 7, 8, 9],
    [18, 19, 20, 21, 22, 23, 24],
  ]);
});

it("gives up matching a huge rewrite, and says so", async () => {
  const diff = await diffOf(["top", ...numbers(9000, "a"), "end"], ["top", ...numbers(8000, "b"), "end"]);
  expect(diff).toMatchObject({ rough: true, cut: true, removed: 9000, added: 8000 });
  expect(diff.hunks.flat()).toHaveLength(MOST_LINES_SHOWN);
});

it.each([
  ["WA:0 WA:0", null, undefined],
  ["WA:0 CE:0 WA:0", null, "notImproving"],
  ["WA:10 WA:10 WA:0", null, undefined],
  ["WA:10 WA:10 WA:0 TLE:10", null, "notImproving"],
  ["WA:0 WA:0 WA:0 WA:40", null, undefined],
  ["AC:100 WA:0 WA:0 WA:0", null, undefined],
  ["WA:0 JE:0 WA:0", null, undefined],
  ["WA:0 WA:0 WA:0 :0", null, undefined],
  ["WA:10 WA:40", 2, "outOfTries"],
  ["WA:10 CE:0", 2, undefined],
])("takes the tries %s, with a limit of %s, as %s", (story, limit, why) => {
  const tries = story.split(" ").map((word) => {
    const [verdict, score] = word.split(":");
    return { verdict: verdict || null, score: Number(score), costsATry: !["CE", "JE"].includes(verdict) };
  });
  expect(impasseOf(tries, limit)?.why).toBe(why);
});
