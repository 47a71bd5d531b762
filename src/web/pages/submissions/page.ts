import type { Response } from "express";
import { assignmentsOfSubmission } from "../../../actions/courses/homework/standing.js";
import { mayOversee } from "../../../actions/courses/oversight.js";
import { mayBecomeSolver } from "../../../actions/problems/authoring/adopt-solver.js";
import { drawInput, maySeeDrawings } from "../../../actions/problems/drawings.js";
import { hasEditorial } from "../../../actions/problems/statements.js";
import { knownSpecForHelp } from "../../../actions/problems/study/help-spec.js";
import type { Site } from "../../../actions/site.js";
import { isDisputed } from "../../../actions/submissions/disputes.js";
import { previewTestInput } from "../../../actions/submissions/files.js";
import { type SubmissionView, viewSubmission } from "../../../actions/submissions/submissions.js";
import { onwardFrom } from "../../../actions/training/progress.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { isStaff } from "../../../rules/accounts/access.js";
import { findingOn } from "../../../rules/judging/large-input.js";
import { byGroup, decidingTest, isPartlyRight, lookOf } from "../../../rules/judging/scoring.js";
import { type Message, message } from "../../../rules/message.js";
import { SAMPLE_GROUP } from "../../../rules/problems/problem.js";
import { labelOf } from "../../../rules/problems/tests/titles.js";
import { withheldMessage } from "../../../rules/submissions/disclosure.js";
import { answersOf } from "../../../rules/submissions/work.js";
import { hintFor } from "../../submission-hint.js";
import { render } from "../../views.js";
import { callHeadline, callTable } from "./call-table.js";
import { growthPlot } from "./growth-plot.js";
import { sourceView, type TypedComment } from "./source.js";

/** Beyond this, a group's tests are counted rather than drawn one by one. */
const MOST_TICKS = 100;
const MOST_LISTED = 20;
const MOST_FAILURES_SHOWN = 5;

function groupRows({ groups, tests, judged, work }: SubmissionView): object[] {
  const testsOf = byGroup(tests);
  const results = new Map(judged?.result.groups.map((group) => [group.name, group]));
  return groups.flatMap((group) => {
    const result = results.get(group.name);
    const awaited = !judged && work.kind === "program" && group.size > 0;
    if (!result && !awaited) return [];
    const own = testsOf(group.name);
    const ticks = own.map(lookOf);
    return {
      ...group,
      label: group.name === SAMPLE_GROUP ? message("result.samples") : (group.label ?? group.name),
      result,
      tests: own,
      failure: decidingTest(own),
      passed: ticks.filter((tick) => tick === "AC").length,
      partly: own.filter(isPartlyRight).length,
      folded: own.length > MOST_LISTED,
      ticks:
        group.size <= MOST_TICKS && Array.from({ length: group.size }, (_, index) => ticks[index] ?? "open"),
      exact: own.every((test) => test.timeMs !== undefined),
      titled: own.filter(({ title }) => title).slice(0, MOST_TICKS),
      // Staff see every test's figures, which would bury the samples'.
      timed:
        group.name === SAMPLE_GROUP &&
        !own[0]?.call &&
        !own.some(({ title }) => title) &&
        own.length > 1 &&
        own.length <= MOST_LISTED
          ? own
          : [],
    };
  });
}

function unitTestList(
  tests: SubmissionView["tests"],
): { tests: typeof tests; earned: number; most: number } | undefined {
  if (tests[0]?.maxPoints === undefined) return undefined;
  const total = (part: "points" | "maxPoints"): number =>
    tests.reduce((sum, test) => sum + (test[part] ?? 0), 0);
  return { tests, earned: total("points"), most: total("maxPoints") };
}

async function helpOf(site: Site, actor: Actor, submission: SubmissionView): Promise<object> {
  const { explanation, problem } = submission;
  const { counterexample, largeInput, crashSite, growth } = explanation;
  const drawn = counterexample && maySeeDrawings(actor, problem);
  const disputed = isDisputed(site, submission);
  return {
    ...explanation,
    drawing:
      drawn &&
      (await drawInput(site, knownSpecForHelp(site, problem.id, problem.versionId), counterexample.input)),
    disputed,
    large: largeInput && { large: largeInput, finding: findingOn(largeInput), crashSite, disputed },
    plot: growth && growthPlot(growth),
  };
}

/** Whether the output sent for an input is that input, of which `start` is the start. */
async function isEcho(site: Site, { work }: SubmissionView, name: string, start: string): Promise<boolean> {
  const sent = answersOf(work).find((answer) => answer.name === name);
  if (!sent) return false;
  if (sent.output === sent.input) return true;
  const { text, cut } = await site.blobs.preview(sent.output, 2 * start.length);
  return !cut && text.trim().split(/\s+/).join() === start.trim().split(/\s+/).join();
}

export async function showSubmission(
  site: Site,
  response: Response,
  id: number,
  refused?: { error: Message; typed: TypedComment },
): Promise<void> {
  const { actor } = response.req;
  const submission = viewSubmission(site, actor, id);
  const { work, judged, status, history, explaining, withheld, tests } = submission;
  const { counterexample, largeInput, growth } = submission.explanation;
  const result = judged?.result;
  const sealed = withheld && status === "done";
  const failed = result || sealed ? tests.filter((test) => test.verdict !== "AC") : [];
  const deciding = decidingTest(failed);
  const calls = callTable(tests);
  const unit = unitTestList(tests);
  // A failure in the table of calls needs no card, and says more than a secret one.
  const first =
    deciding && !unit && !failed.some(({ call }) => call)
      ? [deciding, ...failed.filter((test) => test !== deciding)]
      : [];
  const withInputs = await Promise.all(
    first.slice(0, MOST_FAILURES_SHOWN).map(async (test) => {
      const input = await previewTestInput(site, actor, id, test.name);
      return {
        ...test,
        label: labelOf(test),
        input,
        echoed: input && (await isEcho(site, submission, test.name, input.text)),
      };
    }),
  );
  render(response, "submissions/submission", {
    ...refused,
    title: message("result.title", { id }),
    submission,
    result,
    history,
    assignments: assignmentsOfSubmission(site, actor, submission),
    own: submission.userId === actor?.id,
    mayVoid: isStaff(actor) && mayOversee(site, actor, submission),
    mayBecomeSolver: mayBecomeSolver(site, actor, submission.problem, id),
    pending: status !== "done" || withheld,
    live: status !== "done" || withheld || explaining,
    sealed: sealed && withheldMessage(tests),
    explaining,
    hasEditorial: result?.verdict === "AC" && hasEditorial(site, submission.problem),
    onward: result?.verdict === "AC" ? onwardFrom(site, actor, submission.problem.id) : undefined,
    help: await helpOf(site, actor, submission),
    look: result?.partial ? "partial" : (result?.verdict ?? (sealed ? "withheld" : status)),
    source: work.kind === "program" && (await sourceView(site, actor, submission, refused?.typed)),
    hint: await hintFor(site, submission),
    groups: unit && result ? [] : groupRows(submission),
    calls,
    headline:
      calls && deciding && !deciding.title && !deciding.credit ? callHeadline(deciding) : result?.message,
    unit,
    // A secret test has nothing to show but its cause, so after the first they add nothing.
    failures: withInputs.filter(
      (test, index) =>
        test.input ||
        (index === 0 && (test.note || test.credit || !(counterexample || largeInput || growth))),
    ),
    secretTests: submission.downloads.filter(({ stored }) => stored).slice(0, MOST_FAILURES_SHOWN),
    moreFailures: withInputs.at(-1)?.input && failed.length - withInputs.length,
    replaced:
      !submission.contest?.blind &&
      answersOf(work).some(({ group, handout }) => !handout && failed.some((test) => test.group === group)),
  });
}
