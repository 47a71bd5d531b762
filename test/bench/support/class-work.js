// A problem, and what a class sends for it: three languages, with right, slow and wrong programs.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const PROBLEM = "total";
export const TESTS = Array.from({ length: 10 }, (_, index) => {
  const numbers = Array.from({ length: 1 + index * 2000 }, (_, at) => 1 + ((at * 7919) % 1000));
  return { in: `${numbers.length}\n${numbers.join(" ")}\n`, ans: `${numbers.reduce((a, b) => a + b)}\n` };
});
/** Of a limit of one second, spent on the first test. */
const SLOW_SECONDS = 0.7;

const spin = (seconds) => `while (n == 1 && clock() < ${seconds} * CLOCKS_PER_SEC);`;
const SOURCES = {
  c: (start, seconds) => `#include <stdio.h>
#include <time.h>
int main() { int n, x; long s = ${start}; scanf("%d", &n); ${spin(seconds)}
  while (n--) { scanf("%d", &x); s += x; } printf("%ld\\n", s); }
//`,
  cpp: (start, seconds) => `#include <bits/stdc++.h>
int main() { int n; std::cin >> n; ${spin(seconds)} std::vector<int> v(n);
  for (int &x : v) std::cin >> x; std::cout << std::accumulate(v.begin(), v.end(), ${start}L) << "\\n"; }
//`,
  python3: (start, seconds) => `import time
n = int(input())
while n == 1 and time.process_time() < ${seconds}: pass
print(${start} + sum(map(int, input().split())))
#`,
};
const LANGUAGES = ["cpp", "python3", "c", "python3", "cpp"];

/** No two sources are alike. One in three is wrong, and one in 24 is right but slow. */
export function programOf(index) {
  const language = LANGUAGES[index % LANGUAGES.length];
  const right = index % 3 !== 2;
  const source = SOURCES[language](right ? 0 : 1, index % 24 === 0 ? SLOW_SECONDS : 0);
  return { language, right, source: `${source} ${index}\n` };
}

export function writeProblem(data) {
  const folder = join(data, "problems", PROBLEM);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "problem.yaml"), "name: Total\nlimits: { time_limit: 1 }");
  for (const [index, test] of TESTS.entries())
    for (const part of ["in", "ans"]) writeFileSync(join(folder, `${index}.${part}`), test[part]);
  return folder;
}
