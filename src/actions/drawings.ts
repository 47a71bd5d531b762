import type { DrawingOutcome } from "../judge/drawing.js";
import { keptDrawing, keptTestDrawing } from "../packages/drawings.js";
import { type Actor, isStaff } from "../rules/access.js";
import type { Drawing } from "../rules/drawing.js";
import type { ProblemSpec, TestFiles } from "../rules/problem.js";
import type { MetProblem } from "./binding.js";
import type { Site } from "./site.js";

export function maySeeDrawings(actor: Actor, problem: MetProblem): boolean {
  return problem.help.drawings || isStaff(actor);
}

function shown(site: Site, { drawing, failure }: DrawingOutcome): Drawing | undefined {
  if (failure) site.log.warn({ failure }, "A problem's module failed to draw");
  return drawing;
}

/** It gives the answer away: the caller decides who may see it. */
export async function drawInput(site: Site, spec: ProblemSpec, input: string): Promise<Drawing | undefined> {
  return spec.module && shown(site, await keptDrawing(site.workshop, spec.module, Buffer.from(input)));
}

export async function drawTest(site: Site, spec: ProblemSpec, test: TestFiles): Promise<Drawing | undefined> {
  return spec.module && shown(site, await keptTestDrawing(site.workshop, spec.module, test));
}
