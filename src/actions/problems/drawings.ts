import type { DrawingOutcome } from "../../judge/drawing.js";
import { keptDrawing, keptTestDrawing } from "../../packages/drawings.js";
import { type Actor, isStaff } from "../../rules/accounts/access.js";
import type { Drawing } from "../../rules/problems/drawing.js";
import type { ProblemSpec, TestFiles } from "../../rules/problems/problem.js";
import type { Site } from "../site.js";
import type { MetProblem } from "./problem-for.js";

export function maySeeDrawings(actor: Actor, problem: MetProblem): boolean {
  return problem.help.drawings || isStaff(actor);
}

function shown(site: Site, { drawing, failure }: DrawingOutcome): Drawing | undefined {
  if (failure) site.log.warn({ failure }, "A problem's module failed to draw");
  return drawing;
}

/** It gives the answer away: the caller decides who may see it. */
export async function drawInput(site: Site, spec: ProblemSpec, input: string): Promise<Drawing | undefined> {
  return spec.module && shown(site, await keptDrawing(site.pool, spec.module, Buffer.from(input)));
}

export async function drawTest(site: Site, spec: ProblemSpec, test: TestFiles): Promise<Drawing | undefined> {
  return spec.module && shown(site, await keptTestDrawing(site.pool, spec.module, test));
}
