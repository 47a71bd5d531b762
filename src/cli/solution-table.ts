import { ACCEPTED, promisedVerdict } from "../packages/promises.js";
import type { JudgedSolution } from "../packages/solutions.js";
import type { Say } from "../resources/catalogue.js";
import { message } from "../rules/message.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import { tableOf } from "./table.js";

function verdictIn(group: string, { result }: JudgedSolution): string {
  if (result.verdict === "CE" || result.verdict === "JE") return result.verdict;
  const flawed = result.tests.filter((test) => test.group === group && test.verdict !== "AC");
  if (flawed.length === 0) return "AC";
  const { score = 0, maxScore = 0 } = result.groups.find(({ name }) => name === group) ?? {};
  return flawed.find((test) => promisedVerdict(test) !== "AC")?.verdict ?? `${score}/${maxScore}`;
}

function slowest({ folder, result, slowestMs, allowedMs }: JudgedSolution): string {
  if (folder !== ACCEPTED || result.tests.length === 0) return "";
  return `${slowestMs} / ${allowedMs} ms`;
}

/** Solutions against groups. */
export function solutionTable(judged: readonly JudgedSolution[], spec: ProblemSpec, say: Say): string {
  const groups = [...new Set(spec.tests.map(({ group }) => group))];
  const heading = [say(message("terminal.solution")), ...groups, say(message("terminal.slowest"))];
  const rows = judged.map((solution) => [
    solution.name,
    ...groups.map((group) => verdictIn(group, solution)),
    slowest(solution),
    solution.surprise ? say(message("terminal.surprise")) : "",
  ]);
  return tableOf([heading, ...rows], [groups.length + 1]);
}
