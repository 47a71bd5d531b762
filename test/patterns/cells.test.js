import { expect, test } from "vitest";
import { Random } from "../../src/kit/random.js";
import { parseInput } from "../../src/patterns/input/parse.js";
import { inputsOf } from "../../src/patterns/inputs.js";
import { learnPattern } from "../../src/patterns/learn/learn.js";

/** A board, its walls, a start and a goal. */
function learned(mayMeet) {
  const random = new Random(1);
  const tests = Array.from({ length: 30 }, (_, at) => {
    const [n, m] = [random.int(3, 12), random.int(3, 30)];
    const all = Array.from({ length: n * m }, (_, cell) => `${1 + Math.floor(cell / m)} ${1 + (cell % m)}`);
    const take = () => all.splice(random.int(0, all.length - 1), 1)[0];
    const walls = Array.from({ length: random.int(1, (n * m) >> 1) }, take);
    const start = mayMeet && at % 5 === 0 ? walls[0] : take();
    const text = [`${n} ${m}`, walls.length, ...walls, start, take(), ""].join("\n");
    return { bytes: Buffer.from(text), sample: at === 0, group: "main" };
  });
  return learnPattern(tests);
}

const startingAt = (cell) => Buffer.from(`3 4\n4\n2 2\n1 3\n3 1\n2 4\n${cell}\n3 4\n`);
const START_ON_WALL = startingAt("2 2");

test("a start that never lies on a wall is kept off the walls, at any size", () => {
  const pattern = learned(false);
  expect(() => parseInput(pattern, startingAt("1 1"))).not.toThrow();
  expect(() => parseInput(pattern, START_ON_WALL)).toThrow();
  const inputs = inputsOf(pattern, []);
  for (const { name } of inputs.generators)
    for (const size of [inputs.size.min, inputs.size.max]) {
      const rows = inputs.generate({ generator: name, size, seed: 1 }).trim().split("\n");
      expect(rows.slice(2, -2)).not.toContain(rows.at(-2));
    }
});

test("a start that lies on a wall in some test may do so", () => {
  expect(() => parseInput(learned(true), START_ON_WALL)).not.toThrow();
});
