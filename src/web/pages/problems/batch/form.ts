import type { Request, Response, Router } from "express";
import { courseChoices } from "../../../../actions/courses/private-problems.js";
import type { BatchChange } from "../../../../actions/problems/batch/row.js";
import { type BatchTask, findBatchTask, startBatchTask } from "../../../../actions/problems/batch/task.js";
import type { MetProblem } from "../../../../actions/problems/problem-for.js";
import { findProblem, listProblems } from "../../../../actions/problems/problems.js";
import type { TypedFields } from "../../../../actions/problems/tests/tasks.js";
import type { Site } from "../../../../actions/site.js";
import { offeredLanguages } from "../../../../actions/submissions/programs.js";
import { demand } from "../../../../rules/accounts/access.js";
import { type Message, message } from "../../../../rules/message.js";
import { RANGES } from "../../../../rules/problems/authoring/judging.js";
import { typedTags } from "../../../../rules/problems/batch.js";
import { DIFFICULTIES } from "../../../../rules/problems/difficulty.js";
import { flagsOf, STATES } from "../../../../rules/problems/states.js";
import { Refusal } from "../../../../rules/refusal.js";
import { field, fieldList, formPage, postedNumber, queryText } from "../../../forms.js";
import { render } from "../../../views.js";
import { filterOf } from "../filter.js";

const FEW_PROBLEMS = 12;
/** No course has this slug. */
const SHARED = "*";
const ESTIMATED = "none";
/** Those that hold one value. */
const FIELDS = [
  "addTags",
  "replaceTags",
  "difficulty",
  "state",
  "seconds",
  "memory",
  "everyLanguage",
  "course",
] as const;
type Form = Record<(typeof FIELDS)[number], string>;

export function previewPath({ id }: BatchTask): string {
  return `/edit-problems/preview?task=${id}`;
}

/** The query that chooses the problems: each `problem`, or `all` with the list's filter. */
function selectionOf(request: Request): URLSearchParams {
  const query = new URL(request.originalUrl, "http://localhost").searchParams;
  query.delete("task");
  return query;
}

function chosenProblems(site: Site, request: Request): MetProblem[] {
  const { actor } = request;
  demand(actor, "instructor");
  const selection = selectionOf(request);
  if (selection.has("all")) return listProblems(site, actor, filterOf(request), request.locale);
  return [...new Set(selection.getAll("problem"))].map((slug) => findProblem(site, actor, slug));
}

/** An empty field changes nothing. */
function typedChange(request: Request): BatchChange {
  const ticked = (name: string): boolean => field(request, name) !== "";
  const [added, removed] = [typedTags(field(request, "addTags")), fieldList(request, "removeTags")];
  const [seconds, languages] = [postedNumber(request, "seconds"), fieldList(request, "languages")];
  const state = STATES.find((candidate) => candidate === field(request, "state"));
  const course = field(request, "course");
  if (ticked("everyLanguage") && languages.length > 0) throw new Refusal("invalid", "batch.error.languages");
  const change = {
    ...(state && flagsOf(state)),
    ...(ticked("replaceTags") ? { tags: added } : added.length > 0 && { addTags: added }),
    ...(removed.length > 0 && { removeTags: removed }),
    ...((ticked("everyLanguage") || languages.length > 0) && { languages }),
    ...(course && { course: course === SHARED ? null : course }),
    difficulty: field(request, "difficulty") === ESTIMATED ? null : postedNumber(request, "difficulty"),
    timeLimitMs: seconds && Math.round(seconds * 1000),
    memoryLimitMiB: postedNumber(request, "memory"),
  };
  if (Object.values(change).every((value) => value === undefined))
    throw new Refusal("invalid", "batch.error.nothing");
  return change;
}

async function showForm(site: Site, request: Request, response: Response, error?: Message): Promise<void> {
  const { actor } = request;
  demand(actor, "instructor");
  const problems = chosenProblems(site, request);
  const typed: TypedFields = error
    ? request.body
    : (findBatchTask(site, actor, queryText(request, "task"))?.about.typed ?? {});
  const form = Object.fromEntries(FIELDS.map((name) => [name, String(typed[name] ?? "")])) as Form;
  const has = (name: string, value: string): boolean => [typed[name]].flat().includes(value);
  const { languages } = await offeredLanguages(site);
  render(response, "problems/batch/form", {
    title: message("batch.title"),
    error,
    form,
    problems,
    few: problems.length <= FEW_PROBLEMS,
    selection: selectionOf(request).toString(),
    tags: [...new Set(problems.flatMap(({ tags }) => tags))]
      .sort()
      .map((tag) => ({ tag, chosen: has("removeTags", tag) })),
    removes: typed.removeTags !== undefined,
    difficulties: [
      { value: ESTIMATED, name: message("problem.difficulty.none") },
      ...DIFFICULTIES.map(String).map((value) => ({ value, name: value })),
    ],
    states: STATES,
    ranges: RANGES,
    languages: languages.map(({ id, name }) => ({ id, name, chosen: has("languages", id) })),
    courses: courseChoices(site, actor),
    shared: SHARED,
  });
}

export function batchFormPage(router: Router, site: Site): void {
  formPage(
    router,
    "/edit-problems",
    (request, response, error) => showForm(site, request, response, error),
    async (request) => {
      const slugs = chosenProblems(site, request).map(({ slug }) => slug);
      const query = selectionOf(request).toString();
      const asked = { slugs, change: typedChange(request), query, typed: request.body };
      return previewPath(await startBatchTask(site, request.actor, asked));
    },
  );
}
