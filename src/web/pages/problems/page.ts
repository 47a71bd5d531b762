import type { Request, Response } from "express";
import { registrationOf } from "../../../actions/accounts/registration.js";
import { unjoinedContest } from "../../../actions/contests/entry.js";
import { homeworkOn } from "../../../actions/courses/homework/standing.js";
import { startersOf } from "../../../actions/problems/starters.js";
import { type ProblemView, viewProblem } from "../../../actions/problems/statements.js";
import type { Site } from "../../../actions/site.js";
import { type AttemptView, currentAttempt, openAttempt } from "../../../actions/submissions/attempts.js";
import { outputDraftNames } from "../../../actions/submissions/drafts/outputs.js";
import { type CurrentDraft, readDrafts } from "../../../actions/submissions/drafts/read.js";
import { offeredLanguages } from "../../../actions/submissions/programs.js";
import { OWN_INPUT_BYTES } from "../../../actions/submissions/trials.js";
import { usualName } from "../../../judge/handing-in/main-file.js";
import { hintForFiles } from "../../../languages/compile-hint.js";
import { allowedMs } from "../../../languages/table.js";
import type { LanguageStatus } from "../../../languages/types.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import { nearestAmong } from "../../../rules/problems/dialects.js";
import { atRate } from "../../../rules/problems/jury.js";
import { FULL_SCORE } from "../../../rules/problems/problem.js";
import { packed, unpacked } from "../../../rules/submissions/code-files.js";
import { INPUT_DRAFT, SOURCE_DRAFT } from "../../../rules/submissions/drafts.js";
import { takes } from "../../../rules/submissions/work.js";
import { field, queryText } from "../../forms.js";
import { render } from "../../views.js";
import { callTable } from "../submissions/call-table.js";
import { fileFields } from "../submissions/file-fields.js";
import { RUN_LOOPS } from "../submissions/input-bundle.js";
import { linkedForm, type ProgramForm } from "../submissions/program-form.js";
import { OUTPUT_FIELD, type TypedText, typedTexts } from "../submissions/typed-text.js";
import { layOut } from "./documents.js";

/** With more inputs than this, outputs are sent only as files. */
const MOST_BOXES = 200;

/** What was in a form of the problem page that comes back: `outputs` for answers, or `program`. */
interface ReturnedForm {
  readonly error?: Message;
  readonly skipped?: readonly Message[];
  readonly outputs?: ReadonlyMap<string, string>;
  readonly program?: ProgramForm;
}

/** Opening the answers tab deals inputs; once the problem is solved, new ones are dealt only on request. */
function attemptFor(
  site: Site,
  actor: Actor,
  { problem, entry, bestScore }: ProblemView,
): AttemptView | undefined {
  if (!actor || problem.archived || problem.paused) return undefined;
  return bestScore === FULL_SCORE
    ? currentAttempt(site, actor, problem, entry)
    : openAttempt(site, actor, problem.slug, entry?.contest.slug);
}

function scoredGroups({ groups, unitTests }: ProblemView): object[] {
  if (groups.length < 2 || unitTests) return [];
  const labels = new Map(groups.map(({ name, label }) => [name, label ?? name]));
  return groups.map(({ name, score, aggregation = "all", requires }) => ({
    label: labels.get(name),
    score,
    aggregation,
    needs: requires.map((needed) => labels.get(needed) ?? message("result.samples")),
  }));
}

interface Kept {
  readonly drafts: readonly CurrentDraft[];
  readonly languages?: ReturnType<typeof readDrafts>["languages"];
  /** The draft's name for each open input. */
  readonly outputNames?: ReadonlyMap<string, string>;
}

/** The drafts of the form that is shown. */
function keptFor(site: Site, actor: Actor, slug: string, attempt: AttemptView | undefined): Kept {
  if (!actor) return { drafts: [] };
  if (!attempt)
    return readDrafts(site, actor, slug, (name) => name === INPUT_DRAFT || name.startsWith(SOURCE_DRAFT));
  const outputNames = outputDraftNames(site, actor, attempt.id);
  const wanted = new Set(outputNames.values());
  return { ...readDrafts(site, actor, slug, (name) => wanted.has(name)), outputNames };
}

function keptText({ drafts }: Kept, name: string | undefined): string | undefined {
  return drafts.find((draft) => draft.name === name)?.text || undefined;
}

function withTyped(attempt: AttemptView, outputs: ReturnedForm["outputs"], kept: Kept): object {
  if (attempt.groups.flatMap(({ inputs }) => inputs).length > MOST_BOXES) return { ...attempt, groups: [] };
  const groups = attempt.groups.map((group) => ({
    ...group,
    partner: attempt.groups.find(({ name }) => name === group.countsWith)?.label ?? group.countsWith,
    inputs: group.inputs.map((input) => {
      const keptAs = kept.outputNames?.get(input.name);
      const returned = outputs?.get(input.name);
      return { ...input, keptAs, typed: returned ?? keptText(kept, keptAs), empty: returned === "" };
    }),
  }));
  return { ...attempt, groups };
}

async function programTab(
  site: Site,
  view: ProblemView,
  offered: LanguageStatus[],
  kept: Kept,
  form?: ProgramForm,
): Promise<object> {
  const { here, submitted, drafted } = kept.languages ?? {};
  const wanted = [form?.language, here, submitted, view.functions?.language, drafted];
  const starters = form ? await startersOf(site, view.problem, offered) : [];
  const starterOf = (id?: string): string =>
    packed(starters.find(({ language }) => language === id)?.files ?? []);
  const chosen =
    nearestAmong(offered, wanted) ?? offered.find((_, index) => starters[index]?.written) ?? offered[0];
  const files = unpacked(form?.source ?? keptText(kept, SOURCE_DRAFT + chosen?.id) ?? starterOf(chosen?.id));
  const languages = offered.map((language) => ({
    ...language,
    starter: starterOf(language.id),
    usualName: usualName(language),
    chosen: language === chosen,
    seconds: allowedMs(atRate(language, view.limits), view.limits.timeLimitMs) / 1000,
  }));
  return {
    languages,
    form: form && {
      ...form,
      languages,
      given: form.source !== undefined,
      fields: fileFields(files, `/problems/${encodeURIComponent(view.problem.slug)}/files`),
      input: form.input ?? keptText(kept, INPUT_DRAFT),
      hint:
        form.trial?.compilation.failed &&
        hintForFiles(files, form.language ?? "", offered, form.trial.compilation.log),
      calls: callTable(form.trial?.inputs ?? []),
      runs: site.judges > 0,
      inputBytes: OWN_INPUT_BYTES,
    },
  };
}

/** What was typed into boxes that the page no longer has, so that it can be copied. */
function typedForClosedForm(
  { outputs, program }: ReturnedForm,
  attempt: AttemptView | undefined,
  programming: boolean,
): TypedText[] {
  const closed = [...(outputs ?? [])].filter(([name]) => !attempt?.open.some((input) => input.name === name));
  return typedTexts({
    ...(!programming && { source: program?.source, input: program?.input }),
    ...Object.fromEntries(closed.map(([name, text]) => [OUTPUT_FIELD + name, text])),
  });
}

export async function showProblem(
  site: Site,
  request: Request,
  response: Response,
  slug: string,
  returned: ReturnedForm = {},
): Promise<void> {
  const { actor } = request;
  const named = field(request, "contest") || queryText(request, "contest");
  const view = await viewProblem(site, actor, slug, named);
  const contest = view.entry?.contest.slug ?? named;
  const { ways, archived, paused, entries } = view.problem;
  const { languages = [], obstacle } = takes(ways, "program")
    ? await offeredLanguages(site, view.languages)
    : {};
  const asksForAnswers = returned.outputs !== undefined || queryText(request, "way") === "answers";
  const answering = takes(ways, "answers") && ((asksForAnswers && view.hasInputs) || languages.length === 0);
  const programming = !answering && !archived && !paused && languages.length > 0;
  const attempt = answering ? attemptFor(site, actor, view) : undefined;
  const form = programming && actor ? (returned.program ?? (await linkedForm(site, request))) : undefined;
  const kept = keptFor(site, actor, slug, attempt);
  render(response, "problems/problem", {
    ...view,
    title: view.problem.title,
    formulas: true,
    liveAt: `/problems/${encodeURIComponent(slug)}?${new URLSearchParams({ contest })}`,
    homework: homeworkOn(site, actor, view.problem),
    visit: view.entry,
    unjoined: unjoinedContest(site, actor, queryText(request, "contest")),
    otherEntries: entries.filter((entry) => entry !== view.entry),
    solved: view.bestScore === FULL_SCORE,
    seconds: view.limits.timeLimitMs / 1000,
    document: layOut(
      site,
      slug,
      "statement",
      view.statement,
      request.locale,
      view.samples,
      queryText(request, "text"),
    ),
    bothWays: ways === "both" && view.hasInputs && languages.length > 0,
    obstacle,
    scoredGroups: scoredGroups(view),
    program: programming && (await programTab(site, view, languages, kept, form)),
    drafts: kept.drafts,
    answering,
    attempt: attempt && withTyped(attempt, returned.outputs, kept),
    loops: {
      shell: RUN_LOOPS.shell("python3 solution.py"),
      powerShell: RUN_LOOPS.powerShell("python solution.py"),
      commandPrompt: RUN_LOOPS.commandPrompt("solution.exe"),
    },
    mayRegister: !actor && registrationOf(site) !== "closed",
    error: returned.error,
    skipped: returned.skipped,
    typedForClosedForm: typedForClosedForm(returned, attempt, programming),
  });
}
