import type { Request, Router } from "express";
import { listOf } from "../../../../actions/problems/authoring/calls/listed.js";
import { prepareCalls } from "../../../../actions/problems/authoring/calls/prepare.js";
import { barredLanguages, readCalls, withCalls } from "../../../../actions/problems/authoring/calls/read.js";
import type { EditedProblem } from "../../../../actions/problems/authoring/draft.js";
import {
  decideTestTask,
  findTestTask,
  startTestTask,
  undecidedTestTasks,
} from "../../../../actions/problems/tests/tasks.js";
import type { Site } from "../../../../actions/site.js";
import { offeredLanguages } from "../../../../actions/submissions/programs.js";
import { driverOf } from "../../../../judge/functions/drivers.js";
import { type Message, message } from "../../../../rules/message.js";
import type { TestOutcome } from "../../../../rules/problems/tests/changes.js";
import { field, fields, queryText } from "../../../forms.js";
import { revisionFor } from "../../../revisions.js";
import { previewView } from "../tests/preview.js";
import { editorPage, editPath } from "./editor.js";

const FIRST_LANGUAGE = "python3";

function typedIn(
  request: Request,
): Record<"language" | "source" | "samples" | "secret" | "revision", string> {
  return fields(request, "language", "source", "samples", "secret", "revision");
}

function notesOn({ summary, warnings, tests }: TestOutcome): Message[] {
  // A change of comments alone is saved too, though it makes no version.
  const isSame = summary.key === "tests.outcome.unchanged" && tests.length > 0;
  return [isSame ? message("edit.saved") : summary, ...warnings];
}

async function callsData(
  site: Site,
  request: Request,
  draft: EditedProblem,
  error?: Message,
): Promise<object> {
  const { actor } = request;
  const { slug } = draft.problem;
  const stored = await readCalls(site, actor, slug);
  const undecided = undecidedTestTasks(site, actor, slug).filter(({ typed }) => typed?.secret !== undefined);
  const asked = queryText(request, "task");
  const task = findTestTask(site, actor, asked);
  const plan = task?.isUndecided ? task.proposal?.plan : undefined;
  const preview = plan && task?.result?.preview;
  const unsaved = error ? typedIn(request) : task?.typed;
  const { languages: offered, obstacle } = await offeredLanguages(site);
  const languages = offered.filter(({ id }) => driverOf(id));
  const spec = plan?.next?.spec ?? draft.current;
  const values = await withCalls(site, spec, spec.tests);
  return {
    wide: true,
    stored,
    unsaved: unsaved !== undefined,
    form: { ...stored, language: stored.language ?? FIRST_LANGUAGE, ...unsaved },
    revision: error ? revisionFor(request, stored.revision, error) : (unsaved?.revision ?? stored.revision),
    obstacle,
    languages: languages.map(({ id, name, extensions }) => ({ id, name, extension: extensions[0] })),
    barred: await barredLanguages(site, spec),
    task,
    running: task?.status === "running",
    plan,
    preview: preview && previewView(preview),
    failure: task?.failure ?? (asked && !task ? message("tests.error.taskGone") : undefined),
    undecided: undecided.filter((each) => each !== task),
    samples: values.filter((test) => listOf(test) === "samples"),
    secret: values.filter((test) => listOf(test) === "secret"),
  };
}

export function callsPage(router: Router, site: Site): void {
  editorPage(router, site, {
    path: "calls",
    section: "calls",
    view: "problems/authoring/calls",
    data: (request, draft, error) => callsData(site, request, draft, error),
    async save(request, slug) {
      const { actor } = request;
      let id = field(request, "task");
      if (id) decideTestTask(site, actor, id, field(request, "do") === "apply" ? "apply" : "discard");
      else {
        const typed = typedIn(request);
        // Prepared ahead of the task, so that even a slow refusal comes back with the form.
        const change = await prepareCalls(site, actor, slug, typed);
        id = (await startTestTask(site, actor, () => change, typed)).id;
      }
      const outcome = findTestTask(site, actor, id)?.result?.outcome;
      return outcome
        ? { notes: notesOn(outcome) }
        : { next: editPath(slug, "calls", { task: id }), notes: [] };
    },
  });
}
