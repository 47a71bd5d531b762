import type { Request, Response } from "express";
import { type AttemptView, currentAttempt, openAttempt } from "../../actions/attempts.js";
import type { Site } from "../../actions/site.js";
import { type ProblemView, viewProblem } from "../../actions/statements.js";
import type { Actor } from "../../rules/access.js";
import type { Message } from "../../rules/message.js";
import { FULL_SCORE } from "../../rules/problem.js";
import { RUN_LOOPS } from "../input-bundle.js";
import { render } from "../views.js";
import { layOut } from "./documents.js";

/** A form of the problem page that was refused, with what was in it. */
export interface RefusedForm {
  readonly error: Message;
  readonly skipped: readonly Message[];
  readonly outputs: ReadonlyMap<string, string>;
}

/** Opening a problem deals its inputs; once it is solved, new ones are dealt only on request. */
function attemptFor(site: Site, actor: Actor, { problem, bestScore }: ProblemView): AttemptView | undefined {
  if (!actor) return undefined;
  return bestScore === FULL_SCORE
    ? currentAttempt(site, actor, problem)
    : openAttempt(site, actor, problem.slug);
}

export async function showProblem(
  site: Site,
  request: Request,
  response: Response,
  slug: string,
  refused?: RefusedForm,
): Promise<void> {
  const view = await viewProblem(site, request.actor, slug);
  const attempt = attemptFor(site, request.actor, view);
  const groups = attempt?.groups.map((group) => ({
    ...group,
    inputs: group.inputs.map((input) => ({ ...input, typed: refused?.outputs.get(input.name) })),
  }));
  const typedForClosedInputs = [...(refused?.outputs ?? [])]
    .filter(([name]) => !attempt?.open.some((input) => input.name === name))
    .map(([name, text]) => ({ name, text }));
  render(response, "problems/problem", {
    ...view,
    title: view.problem.title,
    wide: true,
    formulas: true,
    solved: view.bestScore === FULL_SCORE,
    seconds: view.limits.timeLimitMs / 1000,
    document: layOut(slug, "statement", view.statement, request.locale, view.samples),
    attempt: attempt && { ...attempt, groups },
    loops: {
      shell: RUN_LOOPS.shell("python3 solution.py"),
      powerShell: RUN_LOOPS.powerShell("python solution.py"),
    },
    error: refused?.error,
    skipped: refused?.skipped,
    typedForClosedInputs,
  });
}
