import type { Request, Router } from "express";
import {
  adoptSolver,
  obstacleToAdopting,
  solverCandidates,
} from "../../../../actions/problems/authoring/adopt-solver.js";
import { type EditedProblem, readDraft } from "../../../../actions/problems/authoring/draft.js";
import { mayChangePattern } from "../../../../actions/problems/authoring/pattern/carry-over.js";
import {
  type PatternExample,
  patternExamples,
} from "../../../../actions/problems/authoring/pattern/examples.js";
import { wantsMadeTests } from "../../../../actions/problems/authoring/pattern/made-tests.js";
import { readProblemPattern } from "../../../../actions/problems/authoring/pattern/read.js";
import { dismissReport } from "../../../../actions/problems/authoring/pattern/reports.js";
import { learnAgain, savePattern } from "../../../../actions/problems/authoring/pattern.js";
import { languageTableOf } from "../../../../actions/problems/install-packages.js";
import type { Site } from "../../../../actions/site.js";
import { linesOf } from "../../../../rules/lines.js";
import { type Message, message } from "../../../../rules/message.js";
import { PATTERN_FILE } from "../../../../rules/problems/package-files.js";
import { wantsAuthor } from "../../../../rules/problems/prospects.js";
import { Refusal } from "../../../../rules/refusal.js";
import { field, flash, idParameter } from "../../../forms.js";
import { basisOf, revisionFor } from "../../../revisions.js";
import { editorPage, editPath } from "./editor.js";

const ROWS = { least: 7, most: 24 };

async function previewOf(
  examples: Promise<PatternExample[]>,
): Promise<{ examples?: PatternExample[]; fault?: Message }> {
  try {
    return { examples: await examples };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { fault: error.reason };
  }
}

async function patternData(
  site: Site,
  request: Request,
  draft: EditedProblem,
  error?: Message,
): Promise<object> {
  const { actor } = request;
  const { problem, current } = draft;
  const pattern = await readProblemPattern(site, actor, problem.slug);
  const { status, text: stored = "", hasSolver } = pattern;
  const typed = request.body?.text === undefined ? undefined : field(request, "text");
  const text = typed ?? stored;
  const hasTests = current.tests.length > 0;
  const names = new Map((await languageTableOf(site)).map(({ id, name }) => [id, name]));
  const followsFolder = problem.origin === "folder";
  const makesTests = hasSolver && !followsFolder;
  const needsSolver = !hasSolver && !pattern.pending && status !== "unsuited";
  return {
    ...pattern,
    stored,
    ofCalls: current.functions !== undefined,
    learning: status === "learning" && typed === undefined,
    wantsAuthor: wantsAuthor(pattern.prospect),
    editable: mayChangePattern(draft),
    followsFolder,
    patternFile: PATTERN_FILE,
    form: {
      text,
      makeTests: typed === undefined ? wantsMadeTests(draft) : field(request, "makeTests") !== "",
    },
    rows: Math.min(Math.max(linesOf(text).length + 2, ROWS.least), ROWS.most),
    revision: revisionFor(request, pattern.revision, error),
    firstTests: makesTests && !hasTests,
    offersTests: makesTests && hasTests,
    mayLearn: hasTests && mayChangePattern(draft),
    preview: await previewOf(patternExamples(site, actor, problem.slug, typed)),
    needsSolver,
    notAdoptable: needsSolver && obstacleToAdopting(site, problem),
    candidates: (needsSolver ? solverCandidates(site, actor, problem) : []).map(({ id, language }) => ({
      id,
      language: names.get(language) ?? language,
    })),
  };
}

export function patternPages(router: Router, site: Site): void {
  editorPage(router, site, {
    path: "pattern",
    section: "pattern",
    view: "problems/pattern/page",
    data: (request, draft, error) => patternData(site, request, draft, error),
    async save(request, slug) {
      const { actor } = request;
      if (field(request, "do") === "dismiss") {
        dismissReport(site, actor, slug, field(request, "report"));
        return { notes: [message("patternPage.reports.dismissed")] };
      }
      if (field(request, "do") === "learn") {
        await learnAgain(site, actor, slug, basisOf(request));
        return { notes: [] };
      }
      const makeTests = field(request, "makeTests") !== "";
      const isNew = makeTests && readDraft(site, actor, slug).current.tests.length === 0;
      const notes = await savePattern(site, actor, slug, {
        ...basisOf(request),
        text: field(request, "text"),
        makeTests,
      });
      return { notes, next: isNew ? editPath(slug, "checklist") : undefined };
    },
  });

  router.post("/submissions/:id/solver", async (request, response) => {
    const slug = await adoptSolver(site, request.actor, idParameter(request));
    flash(request, message("patternPage.solver.adopted"));
    response.redirect(303, editPath(slug, "pattern"));
  });
}
