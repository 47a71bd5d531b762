import type { Request, Response, Router } from "express";
import { withCalls } from "../../../../actions/problems/authoring/calls/read.js";
import { emptyFindingOf } from "../../../../actions/problems/empty-program.js";
import { obstacleOnSite, startHardening, UNCONFIRMED } from "../../../../actions/problems/tests/harden.js";
import { usualVisibility } from "../../../../actions/problems/tests/placement.js";
import { asksForAnswers } from "../../../../actions/problems/tests/prepare-additions.js";
import {
  listVersions,
  TEST_PARTS,
  testDataOf,
  testFile,
  testNamed,
  testsZip,
  viewTest,
} from "../../../../actions/problems/tests/read.js";
import {
  decideTestTask,
  findTestTask,
  type Preparation,
  startTestTask,
  type TestTask,
  undecidedTestTasks,
} from "../../../../actions/problems/tests/tasks.js";
import { demandRevision, revisionOf } from "../../../../actions/revisions.js";
import type { Site } from "../../../../actions/site.js";
import { type Message, message } from "../../../../rules/message.js";
import { pageAmong } from "../../../../rules/paging.js";
import { makesInputs } from "../../../../rules/problems/authoring/personal.js";
import { type ProblemSpec, VISIBILITIES } from "../../../../rules/problems/problem.js";
import { untestedGroups } from "../../../../rules/problems/states.js";
import { LONGEST_TEST_NAME } from "../../../../rules/problems/tests/names.js";
import { checksGroupLimits, unlimitedGroup } from "../../../../rules/problems/tests/unlimited-group.js";
import { listUnitTests } from "../../../../rules/submissions/unit-results.js";
import { downloadPage } from "../../../downloads.js";
import { field, flash, formPage, handleForm, queryText, requestedPage } from "../../../forms.js";
import { basisOf, revisionFor } from "../../../revisions.js";
import { render } from "../../../views.js";
import { findingsOf } from "./findings.js";
import { changeAskedFor, editOf, selectedNames } from "./forms.js";
import { previewView } from "./preview.js";

const TESTS_PER_PAGE = 200;
const RECENT_VERSIONS = { page: 1, limit: 5 };

function testsPath(slug: string): string {
  return `/problems/${encodeURIComponent(slug)}/tests`;
}

function taskPath(slug: string, id: string): string {
  return `${testsPath(slug)}?task=${encodeURIComponent(id)}`;
}

/** A refusal of a batch has a line for each fault. */
function faultsOf(request: Request, failure?: Message): { heading?: string; lines: string[] } | undefined {
  if (!failure) return undefined;
  const [heading, ...lines] = request.say(failure).split("\n");
  return { heading, lines };
}

/** What happens to a new test, given the programs that the problem has. */
function checksOf(spec: ProblemSpec, solves: boolean): string {
  const { module } = spec;
  const validated = module && (module.programs?.pattern || (module.programs?.validators.length ?? 1) > 0);
  if (solves && checksGroupLimits(spec)) return "checked";
  if (solves) return validated ? "validatedAndSolved" : "solved";
  return validated ? "validated" : "unchecked";
}

/** A form that was refused before it became a task has only `typed` and `failure`. */
async function showTests(
  site: Site,
  response: Response,
  slug: string,
  task: Partial<TestTask>,
): Promise<void> {
  const request = response.req;
  const unit = testDataOf(site, request.actor, slug);
  if (unit.spec.unitTests)
    return render(response, "problems/tests/unit-tests", {
      title: message("tests.title", { problem: unit.problem.title }),
      problem: unit.problem,
      error: task.failure,
      tests: listUnitTests(unit.spec, "author"),
      history: listVersions(site, request.actor, slug, RECENT_VERSIONS),
    });
  // First, as the task may end meanwhile, and the page must show it with the tests as they then are.
  const emptyFinding = await emptyFindingOf(site, testDataOf(site, request.actor, slug).problem.versionId);
  const data = testDataOf(site, request.actor, slug);
  const { spec, problem } = data;
  const page = pageAmong({ ...requestedPage(request), limit: TESTS_PER_PAGE }, data.tests);
  const selected = new Set(selectedNames(task.typed));
  const { outcome, preview } = task.result ?? {};
  const plan = task.isUndecided ? task.proposal?.plan : undefined;
  const fresh = new Set(outcome?.tests.map(({ name }) => name));
  const rows = (await withCalls(site, spec, page.rows)).map((test) => ({
    ...test,
    selected: selected.has(test.name),
    fresh: fresh.has(test.name),
  }));
  const blank = { group: unlimitedGroup(spec), visibility: usualVisibility(spec), refused: false };
  const defaults = {
    paste: { ...blank, input: "", answer: "", name: "", title: "" },
    upload: blank,
    generate: { ...blank, generator: "", size: "", seeds: "1-3" },
    selected: { group: "", visibility: "" },
  };
  const whyNoHardening = obstacleOnSite(site, problem.id, spec);
  render(response, "problems/tests/list", {
    ...data,
    title: message("tests.title", { problem: problem.title }),
    task,
    running: task.status === "running",
    plan,
    outcome,
    preview: preview && previewView(preview, plan?.outcome.version !== data.version),
    whyNoHardening,
    awaitsPattern: whyNoHardening?.key === UNCONFIRMED,
    findings: task.findings && findingsOf(task.findings),
    undecided: undecidedTestTasks(site, request.actor, problem.slug),
    faults: faultsOf(request, task.failure),
    forms: { ...defaults, [String(task.typed?._form)]: { ...task.typed, refused: true } },
    page,
    groups: spec.groups
      .map((group) => ({ ...group, tests: rows.filter((test) => test.group === group.name) }))
      .filter(({ tests }) => tests.length > 0),
    checks: data.kind.newTests ?? checksOf(spec, !asksForAnswers(site, data)),
    needsAnswers: asksForAnswers(site, data),
    generates: makesInputs(spec),
    emptyFinding,
    untested: untestedGroups(spec).join(", "),
    handsOut: spec.tests.some(({ visibility }) => visibility === "handout"),
    history: listVersions(site, request.actor, slug, RECENT_VERSIONS),
    visibilities: VISIBILITIES,
    longestName: LONGEST_TEST_NAME,
  });
}

async function showTest(
  site: Site,
  request: Request<{ slug: string; name: string }>,
  response: Response,
  error?: Message,
): Promise<void> {
  const { slug, name } = request.params;
  const view = await viewTest(site, request.actor, slug, name);
  if (view.spec.unitTests) return response.redirect(303, testsPath(slug));
  const revision = revisionFor(
    request,
    revisionOf([view.test.group, view.test.visibility, view.test.title]),
    error,
  );
  const form = { ...view.test, title: request.say(view.test.title ?? ""), ...request.body };
  render(response, "problems/tests/test", {
    ...view,
    title: name,
    error,
    form,
    revision,
    visibilities: VISIBILITIES,
  });
}

export function testPages(router: Router, site: Site): void {
  router.get("/problems/:slug/tests", (request, response) => {
    const id = queryText(request, "task");
    const task = findTestTask(site, request.actor, id);
    const lost = id ? { failure: message("tests.error.taskGone") } : {};
    return showTests(site, response, request.params.slug, task ?? lost);
  });

  router.post("/problems/:slug/tests", (request, response) => {
    const { slug } = request.params;
    if (field(request, "_form") === "decision") {
      const id = field(request, "task");
      decideTestTask(site, request.actor, id, field(request, "do") === "apply" ? "apply" : "discard");
      return response.redirect(303, taskPath(slug, id));
    }
    const typed = request.body;
    const prepare: Preparation = ({ onProgress }) => changeAskedFor(site, request, slug, onProgress);
    const start = (): Promise<TestTask> =>
      field(request, "_form") === "harden"
        ? startHardening(site, request.actor, slug)
        : startTestTask(site, request.actor, prepare, typed);
    return handleForm(
      response,
      async () => taskPath(slug, (await start()).id),
      (failure) => showTests(site, response, slug, { typed, failure }),
    );
  });

  downloadPage(router, "/problems/:slug/tests.zip", (request) =>
    testsZip(site, request.actor, request.params.slug),
  );

  router.get("/problems/:slug/versions", (request, response) => {
    const { problem } = testDataOf(site, request.actor, request.params.slug);
    const history = listVersions(site, request.actor, problem.slug, requestedPage(request));
    render(response, "problems/tests/versions", { title: message("tests.history.title"), problem, history });
  });

  formPage(router, "/problems/:slug/tests/:name", showTest.bind(null, site), async (request) => {
    const { slug, name } = request.params;
    const { group, visibility, title = "" } = testNamed(testDataOf(site, request.actor, slug), name);
    demandRevision(basisOf(request), [group, visibility, title || undefined]);
    // One in several languages is kept, unless it was changed.
    const isRetitled = "title" in request.body && field(request, "title") !== request.say(title);
    // Prepared ahead of the task, so that even a slow refusal comes back to this page.
    const change = await editOf(site, request, slug, [name], {
      title: isRetitled ? field(request, "title") : undefined,
    });
    const { id, result } = await startTestTask(site, request.actor, () => change);
    const outcome = result?.outcome;
    if (!outcome) return taskPath(slug, id);
    flash(request, outcome.summary, ...outcome.warnings);
    return testsPath(slug) + (change.operation.kind === "remove" ? "" : `/${encodeURIComponent(name)}`);
  });

  for (const part of TEST_PARTS) {
    downloadPage(router, `/problems/:slug/tests/:name/${part}`, ({ actor, params }) =>
      testFile(site, actor, params.slug, params.name, part),
    );
  }
}
