import fc from "fast-check";
import { expect, it } from "vitest";
import { drawInput } from "../../src/patterns/draw/draw.js";
import { distanceToLine } from "../../src/patterns/draw/layout.js";
import { parseInput } from "../../src/patterns/input/parse.js";
import { readPattern } from "../../src/patterns/text/read.js";
import { LOCALES } from "../../src/rules/message.js";
import { drawingSchema } from "../../src/rules/problems/drawing.js";
import { PATTERNS } from "../support/patterns.js";

function drawn(text, input) {
  const pattern = readPattern(text);
  return drawingSchema.optional().parse(drawInput(pattern, parseInput(pattern, Buffer.from(input))));
}

const picture = (text, input) => drawn(text, input)?.pictures[0];
const shapesOf = ({ shapes }, kind, role) =>
  shapes.filter((one) => one.kind === kind && (!role || one.role === role));
const edges = (rules, bound = "1") => `n: 1..1000  m: 0..99\nm lines of u: 1..n  v: ${bound}..n\n${rules}`;

it.each([
  ["array", "In order: 5, -1, 5."],
  ["parallel", "In order: 1, 50; 1, 70."],
  ["triangle", "Row by row: 7; 3 8; 8 1 0."],
  ["maze", "Row by row: # # # # #; # S . T #; # # # # #."],
  ["brackets", "In order: (, [, ], )."],
  ["graph", "Circles: 1, 2, 3. Lines: 1 – 2 (5), 2 – 3 (1), 3 – 1 (7)."],
  ["dag", "Circles: 1, 2, 3. Lines: 3 → 1, 1 → 2, 3 → 2."],
  ["earlierParents", "Circles: 1, 2, 3, 4. Lines: 1 → 2, 1 → 3, 3 → 4."],
  ["anyParents", "Circles: 1, 2, 3. Lines: 2 → 1, 2 → 3."],
  ["intervals", "Bars: 7 to 8, 3 to 5."],
  ["points", "Points: (-1.50, 3), (0.0001, 3)."],
  ["queries", "In order: 4, 5."],
  ["twoNumbers", undefined],
  ["records", undefined],
  ["pairsInLine", undefined],
])("%s is drawn as: %s", (name, description) => {
  expect(picture(PATTERNS[name].text, PATTERNS[name].legal[0])?.description.en).toBe(description);
});

it("gives every pattern's inputs a sound drawing in each language, or none", () => {
  const pictures = Object.values(PATTERNS).flatMap(({ text, legal }) =>
    legal.flatMap((input) => drawn(text, input)?.pictures ?? []),
  );
  expect(pictures.length).toBeGreaterThan(20);
  for (const { caption, description } of pictures)
    for (const text of [caption, description]) expect(Object.keys(text)).toEqual(LOCALES);
});

it("draws cases apart, under their own numbers", () => {
  const { text, legal } = PATTERNS.treesFromZero;
  expect(drawn(text, legal[0])).toMatchObject({
    cases: 2,
    pictures: [{ number: 2, description: { en: "Circles: 0, 1, 2. Lines: 0 – 2, 1 – 2." } }],
  });
  const lists = "n: 1..9\nn times\n  k: 1..9\n  a[k]: 1..n";
  expect(drawn(lists, "2\n2\n1 2\n2\n2 2\n").cases).toBe(1);
});

it("shows no more than the pattern says", () => {
  const input = "3 2\n1 2\n2 3\n";
  expect(drawn(edges(""), input)).toBeUndefined();
  expect(drawn(edges("graph u v: no loops, acyclic", "u+1"), input)).toBeUndefined();
  expect(picture(edges("", "u"), input).description.en).toMatch(/^Bars/);
  for (const text of [edges("graph u v: connected, acyclic", "u+1"), edges("graph u v: tree, acyclic")])
    expect(shapesOf(picture(text, input), "arrow").map(({ role }) => role)).toEqual(["link", "link"]);
  expect(drawn("n: 1..9\nn lines of w: 1..100  v: 1..1000", "2\n1 2\n3 4\n")).toBeUndefined();
});

it("says when it leaves out vertices or scale, and draws nothing that is too large", () => {
  const sparse = picture(edges("graph u v: no loops"), "900 1\n7 800\n");
  expect(shapesOf(sparse, "circle").map(({ text }) => text)).toEqual(["7", "800"]);
  expect(sparse.caption.en).toContain("left out");
  expect(picture(PATTERNS.intervals.text, "2\n1 2\n5 999\n").caption.en).toContain("not to scale");
  expect(drawn(PATTERNS.array.text, `25 1\n${"1 ".repeat(25)}\n`)).toBeUndefined();
  expect(drawn(PATTERNS.array.text, `200000 1\n${"1 ".repeat(200000)}\n`)).toBeUndefined();
});

it("draws every edge of any small graph, and none through another vertex", () => {
  const vertex = fc.integer({ min: 1, max: 8 });
  const graphs = fc.uniqueArray(fc.tuple(vertex, vertex), { maxLength: 14, selector: String, size: "max" });
  const check = (pairs) => {
    const text = "n: 1..9  m: 0..99\nm lines of u: 1..n  v: 1..n\nu != v";
    const links = pairs.filter(([u, v]) => u !== v);
    const one = picture(text, `8 ${links.length}\n${links.map((pair) => `${pair.join(" ")}\n`).join("")}`);
    const lines = shapesOf(one, "arrow");
    expect(lines).toHaveLength(links.length);
    for (const { from, to } of lines) {
      const touched = shapesOf(one, "circle").filter(
        ({ at, radius }) => distanceToLine(at, from, to) < radius,
      );
      expect(touched).toHaveLength(2);
    }
  };
  fc.assert(fc.property(graphs, check), { seed: 1, numRuns: 60 });
});
