import { emptyProgramFinding } from "../../../packages/empty-program.js";
import { ownBreaches } from "../../../packages/own-breaches.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import { kindOf } from "../../../rules/problems/kinds/index.js";
import { FULL_SCORE, hasSolver, type ProblemSpec, SAMPLE_GROUP } from "../../../rules/problems/problem.js";
import { prospectMessage, wantsAuthor } from "../../../rules/problems/prospects.js";
import { untestedGroups } from "../../../rules/problems/states.js";
import { Refusal } from "../../../rules/refusal.js";
import { revisionOf } from "../../revisions.js";
import type { Site } from "../../site.js";
import { Task } from "../../tasks.js";
import { emptyScoreOf } from "../empty-program.js";
import { DOCUMENTS, isWritten } from "../statements.js";
import { awaitStudies, prospectOf } from "../study/prospect.js";
import { patternStateOf } from "../study/state.js";
import { callItems } from "./calls/checklist.js";
import { type CheckResults, runChecks } from "./checks.js";
import { type EditedProblem, readDraft } from "./draft.js";
import { pathOf } from "./path.js";
import { missingPictures } from "./pictures.js";
import { absentLibraries } from "./rules.js";
import { unitFindings } from "./unit-tests/checklist.js";

export const OUTCOMES = ["passed", "advice", "failed"] as const;
/** Under /problems/:slug/. */
export const FIXES = [
  "edit/statement",
  "edit/editorial",
  "edit/programs",
  "edit/programs/solver",
  "edit/pattern",
  "edit/calls",
  "edit/unit-tests",
  "edit/groups",
  "edit/rules",
  "tests",
] as const;

interface ChecklistItem {
  readonly outcome: (typeof OUTCOMES)[number];
  readonly text: Message;
  readonly fix: (typeof FIXES)[number];
  /** Of the text that needs the fix. */
  readonly language?: string;
}

export interface Checklist {
  readonly items: readonly ChecklistItem[];
  readonly publishable: boolean;
  /** Above 0, publishing has to be confirmed. */
  readonly emptyScore: number;
  /** Absent until it is started, and again once the problem has changed. */
  readonly task?: CheckTask;
}

/** Findings that would otherwise speak of a package's files, and where the editor mends them. */
const REWORDED: Readonly<Record<string, Omit<ChecklistItem, "text"> & { key: string }>> = {
  "package.verify.noPersonal": { key: "edit.check.noPersonal", outcome: "advice", fix: "edit/groups" },
  "package.verify.constant": { key: "edit.check.constant", outcome: "advice", fix: "edit/programs" },
  "package.verify.unrepeatable": { key: "edit.check.unrepeatable", outcome: "failed", fix: "edit/programs" },
};

function subjectOf({ problem, materials }: EditedProblem): string {
  return revisionOf([problem.id, problem.versionId, materials.solutions]);
}

/** The slow checks, about one `subjectOf`. A problem has one, which all its authors share. */
class CheckTask extends Task<CheckResults, string> {}

function currentTask(site: Site, draft: EditedProblem): CheckTask | undefined {
  const subject = subjectOf(draft);
  return site.tasks.all(CheckTask).find(({ about }) => about === subject);
}

function textItems({ content }: EditedProblem): ChecklistItem[] {
  const missing = DOCUMENTS.flatMap((document) =>
    missingPictures(content[document]).map(
      ({ language, name }): ChecklistItem => ({
        outcome: "failed",
        text: message(`edit.check.noPicture.${document}`, { language, name }),
        fix: `edit/${document}`,
        language,
      }),
    ),
  );
  const fix = "edit/statement";
  if (missing.some((item) => item.fix === fix)) return missing;
  return isWritten(content.statement)
    ? [{ outcome: "passed", text: message("edit.check.statement"), fix }, ...missing]
    : [{ outcome: "failed", text: message("edit.check.noStatement"), fix }, ...missing];
}

/** A test whose answer is rightly empty can be worth some points. */
function emptyItem(score: number): ChecklistItem {
  if (score === 0) return { outcome: "passed", text: message("edit.empty.none"), fix: "tests" };
  return {
    outcome: score === FULL_SCORE ? "failed" : "advice",
    text: emptyProgramFinding(score),
    fix: "tests",
  };
}

function untestedItems(spec: ProblemSpec): ChecklistItem[] {
  // With no scored call at all, `callItems` says so in plainer words.
  if (spec.functions && spec.tests.every(({ group }) => group === SAMPLE_GROUP)) return [];
  return untestedGroups(spec).map((group) => ({
    outcome: "failed",
    text: message("package.verify.emptyGroup", { group }),
    fix: "tests",
  }));
}

function testItems(draft: EditedProblem, emptyScore: number): ChecklistItem[] {
  const { current } = draft;
  if (current.unitTests)
    return [...unitFindings(current), ...(current.tests.length > 0 ? [emptyItem(emptyScore)] : [])].map(
      (item) => ({ ...item, fix: "edit/unit-tests" }),
    );
  if (current.functions) return [...callItems(current), ...untestedItems(current)];
  if (pathOf(draft))
    return hasSolver(current.module)
      ? [{ outcome: "failed", text: message("patternPage.check.noPattern"), fix: "edit/pattern" }]
      : [{ outcome: "failed", text: message("patternPage.check.noSolver"), fix: "edit/programs/solver" }];
  const samples = current.tests.filter(({ visibility }) => visibility === "sample").length;
  const untested = untestedItems(current);
  const tested: ChecklistItem = {
    outcome: "passed",
    text: message("edit.check.tests", { count: current.tests.length }),
    fix: "tests",
  };
  return [
    {
      outcome: samples > 0 ? "passed" : "advice",
      text: samples > 0 ? message("edit.check.samples", { count: samples }) : message("edit.check.noSamples"),
      fix: "tests",
    },
    ...(untested.length > 0 ? untested : [tested, emptyItem(emptyScore)]),
  ];
}

async function ruleItems(site: Site, draft: EditedProblem): Promise<ChecklistItem[]> {
  const absent = await absentLibraries(site, draft.spec.libraries);
  const texts = [
    ...absent.map((name) => message("library.unknown", { name })),
    ...(await ownBreaches(draft, site.pool)),
  ];
  return texts.map((text) => ({
    outcome: text.key === "sourceRule.own.solver" ? "advice" : "failed",
    text,
    fix: "edit/rules",
  }));
}

function helpItems(site: Site, { problem, current }: EditedProblem): ChecklistItem[] {
  const prospect = prospectOf(site, problem);
  const [fix, text] = ["edit/pattern" as const, prospectMessage(prospect)];
  if (current.tests.length === 0) return [];
  if (prospect !== "ready") return wantsAuthor(prospect) ? [{ outcome: "advice", text, fix }] : [];
  return patternStateOf(site, problem.id).status === "learned"
    ? [{ outcome: "advice", text: message("patternPage.check.unconfirmed"), fix }]
    : [{ outcome: "passed", text, fix }];
}

function slowItems(
  { current, problem }: EditedProblem,
  { findings, obstacles, judged }: CheckResults,
): ChecklistItem[] {
  const items = findings.map((text): ChecklistItem => {
    const reworded = problem.origin === "folder" ? undefined : REWORDED[text.key];
    if (reworded) return { ...reworded, text: message(reworded.key, text.values) };
    return { outcome: "failed", text, fix: text.values && "file" in text.values ? "tests" : "edit/programs" };
  });
  const fix = "edit/programs";
  if (!current.module && !current.unitTests)
    items.push({ outcome: "advice", text: message("edit.check.unverified"), fix });
  else if (current.module && items.every(({ outcome }) => outcome !== "failed"))
    items.push({ outcome: "passed", text: message("edit.check.verified"), fix });
  items.push(...obstacles.map((text): ChecklistItem => ({ outcome: "advice", text, fix })));
  const count = judged.filter(({ surprise }) => surprise).length;
  if (count > 0) items.push({ outcome: "failed", text: message("edit.check.surprises", { count }), fix });
  else if (judged.length > 0) items.push({ outcome: "passed", text: message("edit.check.promises"), fix });
  else if (kindOf(current).runsPrograms)
    items.push({ outcome: "advice", text: message("edit.check.noSolutions"), fix });
  return items;
}

export async function readChecklist(site: Site, actor: Actor, slug: string): Promise<Checklist> {
  await awaitStudies(site, [readDraft(site, actor, slug).problem.id]);
  const draft = readDraft(site, actor, slug);
  const emptyScore = await emptyScoreOf(site, draft.problem.versionId);
  const ofRules = await ruleItems(site, draft);
  const task = currentTask(site, draft);
  return {
    items: [
      ...textItems(draft),
      ...testItems(draft, emptyScore),
      ...ofRules,
      ...helpItems(site, draft),
      ...(task?.result ? slowItems(draft, task.result) : []),
    ],
    publishable: untestedGroups(draft.current).length === 0,
    emptyScore,
    task,
  };
}

/** Starts the slow checks, unless they are under way. */
export function startChecks(site: Site, actor: Actor, slug: string): CheckTask {
  const draft = readDraft(site, actor, slug);
  const [group] = untestedGroups(draft.current);
  if (group !== undefined) throw new Refusal("conflict", "package.verify.emptyGroup", { group });
  const underWay = currentTask(site, draft);
  if (underWay?.status === "running") return underWay;
  const task = new CheckTask(site, undefined, subjectOf(draft), `checklist-${draft.problem.id}`);
  site.tasks.start(task, runChecks({ spec: draft.current, materials: draft.materials }, site.pool, task));
  return task;
}
