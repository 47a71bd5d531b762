// The problem of adding up a list, as a package with a problem.ts and as bare pairs with one solution.
const MOST = 5000;

const MODULE = `import { defineProblem, lines, shorterLists, smallerNumbers, withOneShrunk } from "assay-judge/kit";
const total = (list) => lines([list.reduce((sum, item) => sum + item, 0)]);
export default defineProblem({
  limits: {},
  groups: {},
  size: { meaning: "n", min: 1, max: ${MOST} },
  read(reader) {
    const n = reader.int("n", 1, ${MOST});
    reader.endLine();
    return [...reader.ints("a", n, 1, 9999)];
  },
  write: (list) => lines([list.length, list]),
  solve: total,
  solveSlowly: total,
  generators: {
    random: { about: "Any numbers", make: (random, n) => Array.from({ length: n }, () => random.int(1, n + 2)) },
    worst: { about: "All equal", make: (random, n) => Array(n).fill(n) },
  },
  *shrink(list) {
    yield* shorterLists(list, 1);
    yield* withOneShrunk(list, (item) => smallerNumbers(item, 1));
  },
});`;

/** Right, but for an array of this length, or for what `body` does before it prints. */
export const totalInC = (body = "", length = MOST) => `#include <stdio.h>
int a[${length}];
int main() {
  int n; long long sum = 0; scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
  for (int i = 0; i < n; i++) sum += a[i];
  ${body}
  printf("%lld\\n", sum);
}`;

function pairs(slug) {
  const files = { [`${slug}/problem.yaml`]: `name: Total of a list, ${slug}\nlimits: { time_limit: 0.2 }\n` };
  for (const [index, n] of [3, 1, 2, 7, 40, 4321, MOST].entries()) {
    const list = Array.from({ length: n }, (_, at) => 1 + (((at + index) * 7919) % 9999));
    const name = `${slug}/data/${index === 0 ? "sample" : "secret"}/${index}`;
    files[`${name}.in`] = `${n}\n${list.join(" ")}\n`;
    files[`${name}.ans`] = `${list.reduce((sum, item) => sum + item)}\n`;
  }
  return files;
}

export const TYPED_TOTALS = { ...pairs("typed"), "typed/problem.ts": MODULE };
export const PAIRED_TOTALS = { ...pairs("pairs"), "pairs/submissions/accepted/total.c": totalInC() };
