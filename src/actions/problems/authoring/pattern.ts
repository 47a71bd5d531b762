import { type AnyPattern, readAnyPattern } from "../../../patterns/any.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { linesOf } from "../../../rules/lines.js";
import { counted, type Message, message } from "../../../rules/message.js";
import { authorProgramsOf } from "../../../rules/problems/authoring/programs.js";
import { PATTERN_FILE } from "../../../rules/problems/package-files.js";
import { withEdits } from "../../../rules/problems/tests/edits.js";
import { Refusal } from "../../../rules/refusal.js";
import { hasSubmissions } from "../../../store/problems/problems.js";
import { type Based, demandRevision } from "../../revisions.js";
import type { Site } from "../../site.js";
import { demandNotTrivial } from "../empty-program.js";
import { forgetStudy, patternStateOf, programsToConfirm, studied } from "../study/state.js";
import { demandFits } from "./answers.js";
import { type Changes, demandSameVersion, type EditedProblem, readDraft, saveDraft } from "./draft.js";
import { withPrograms } from "./module.js";
import { mayChangePattern, withChoice } from "./pattern/carry-over.js";
import { demandGroups, missingGroups, withLabels, withMissingGroups } from "./pattern/groups.js";
import { wantsMadeTests, withMadeTests, withoutMadeTests } from "./pattern/made-tests.js";
import { withdrawIllegal } from "./pattern/withdraw.js";

export interface PatternChange extends Based {
  readonly text: string;
  /** By default, if the problem has no tests, or has some that a pattern made. */
  readonly makeTests?: boolean;
}

function patternDraft(site: Site, actor: Actor, slug: string, based: Based): EditedProblem {
  const draft = readDraft(site, actor, slug);
  if (!mayChangePattern(draft)) throw new Refusal("conflict", "patternPage.folder", { file: PATTERN_FILE });
  const { status, text } = patternStateOf(site, draft.problem.id);
  if (status === "typed") throw new Refusal("conflict", "patternPage.typed");
  if (status === "unsuited") throw new Refusal("conflict", "patternPage.prospect.never");
  demandRevision(based, text);
  return draft;
}

/** The problem with the pattern's groups, and without the tests that are about to be made again. */
function draftFor(site: Site, read: EditedProblem, pattern: AnyPattern, makeTests: boolean): EditedProblem {
  if (!makeTests) demandGroups(read.spec, pattern);
  const unused = read.problem.hidden && !hasSubmissions(site.db, read.problem.id);
  const grouped = makeTests ? withoutMadeTests(withMissingGroups(read, pattern, unused)) : read;
  const { spec, edits } = withLabels(grouped, pattern);
  return { ...read, spec, edits, current: withEdits(spec, edits) };
}

function commit(site: Site, actor: Actor, read: EditedProblem, what: Message, changes: Changes): void {
  const change = (draft: EditedProblem): Changes => {
    demandSameVersion(read, draft);
    return changes;
  };
  saveDraft(site, actor, read.problem.slug, what, change, readDraft);
}

/** Makes a pattern part of the problem, if it takes every test. Gives what its author should know of the effects. */
export async function savePattern(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: PatternChange,
): Promise<Message[]> {
  const read = patternDraft(site, actor, slug, wanted);
  const text = `${linesOf(wanted.text.replace(/^\ufeff/, ""))
    .join("\n")
    .trimEnd()}\n`;
  const pattern = readAnyPattern(text, read.spec.functions !== undefined);
  const own = await programsToConfirm(site, read.problem.id);
  const programs = { ...own, pattern: own.pattern?.text === text ? own.pattern : { text } };
  const { makeTests = programs.solver !== undefined && wantsMadeTests(read) } = wanted;
  if (makeTests && read.problem.origin === "folder") throw new Refusal("conflict", "edit.folder.about");
  if (makeTests && !programs.solver) throw new Refusal("invalid", "patternPage.error.needsSolver");
  const draft = draftFor(site, read, pattern, makeTests);
  await demandFits(site, draft.current, programs.pattern);

  const { notes, ...sources } = await withPrograms(site, draft, programs, "proven");
  const { module } = sources.spec;
  const changes =
    makeTests && module ? await withMadeTests(site, read.problem.id, sources, module, pattern) : sources;
  await demandNotTrivial(site, read.problem, changes);
  const isNew = programs.pattern !== own.pattern;
  const spec = isNew ? withChoice(read, changes.spec, { pattern: true }) : changes.spec;
  commit(site, actor, read, message("patternPage.change.saved"), { ...changes, spec });
  const made = changes.spec.tests.length - sources.spec.tests.length;
  const names = missingGroups(read.spec, pattern).join(", ");
  return [
    made > 0 ? message("patternPage.made", { count: made }) : message("patternPage.saved"),
    ...(names ? [message("patternPage.groupsAdded", { names })] : []),
    ...notes,
    ...counted("patternPage.withdrawn", withdrawIllegal(site, read.problem.id, pattern)),
  ];
}

/** Saves the learned pattern as it is. */
export async function confirmPattern(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: Omit<PatternChange, "text"> = {},
): Promise<Message[]> {
  const { id } = readDraft(site, actor, slug).problem;
  await studied(site, id);
  const { text } = patternStateOf(site, id);
  if (text === undefined) throw new Refusal("conflict", "patternPage.error.nothingToSave");
  return savePattern(site, actor, slug, { makeTests: false, ...wanted, text });
}

/** Drops a written pattern, so that one is learned from the tests. Those that it made stay. */
export async function removePattern(
  site: Site,
  actor: Actor,
  slug: string,
  based: Based = {},
): Promise<void> {
  const read = patternDraft(site, actor, slug, based);
  const { pattern, ...programs } = authorProgramsOf(read.spec);
  if (!pattern) return;
  const { spec, edits } = await withPrograms(site, read, programs);
  const changes = { spec: withChoice(read, spec, { pattern: undefined }), edits };
  commit(site, actor, read, message("patternPage.change.dropped"), changes);
}

export async function learnAgain(site: Site, actor: Actor, slug: string, based: Based): Promise<void> {
  const { problem, spec } = readDraft(site, actor, slug);
  if (authorProgramsOf(spec).pattern) await removePattern(site, actor, slug, based);
  forgetStudy(site, problem.id);
}
