import { readCallList } from "../../../../calls/call-list.js";
import { readCall } from "../../../../calls/read.js";
import { writeCall, writeOutcome } from "../../../../calls/write.js";
import type { Actor } from "../../../../rules/accounts/access.js";
import { groupedBy } from "../../../../rules/lists.js";
import { type Message, message } from "../../../../rules/message.js";
import { authorProgramsOf } from "../../../../rules/problems/authoring/programs.js";
import type { VersionSources } from "../../../../rules/problems/authoring/sources.js";
import { type ProblemSpec, SAMPLE_GROUP, type TestCase } from "../../../../rules/problems/problem.js";
import type { TestChange } from "../../../../rules/problems/tests/changes.js";
import { reconciled } from "../../../../rules/problems/tests/edits.js";
import { testNamer } from "../../../../rules/problems/tests/names.js";
import { unlimitedGroup } from "../../../../rules/problems/tests/unlimited-group.js";
import { Refusal } from "../../../../rules/refusal.js";
import { type Based, OVERTAKEN } from "../../../revisions.js";
import type { Site } from "../../../site.js";
import { FaultyTests, isAuthorsFault, lines } from "../../tests/batch.js";
import { type EditedProblem, editableDraft } from "../draft.js";
import { storeSource } from "../source.js";
import {
  CALL_LISTS,
  callListOf,
  demandFunctions,
  inputOf,
  keyOfCall,
  type ListName,
  revisionOfCalls,
} from "./listed.js";
import { answered, placeOfCall, type SolvedCall, type WantedCall } from "./solve.js";

/** What is left out stays as it is. */
export interface CallsChange extends Based, Partial<Record<ListName, string>> {
  readonly language?: string;
  readonly source?: string;
}

const PLACES = {
  samples: (): Pick<TestCase, "group" | "visibility"> => ({ group: SAMPLE_GROUP, visibility: "sample" }),
  secret: (spec: ProblemSpec): Pick<TestCase, "group" | "visibility"> => ({
    group: unlimitedGroup(spec),
    visibility: "secret",
  }),
};

async function wantedIn(
  site: Site,
  draft: EditedProblem,
  list: ListName,
  typed: string | undefined,
): Promise<{ text: string; calls: WantedCall[]; fault?: Message }> {
  const stored = await callListOf(site, draft, list);
  const text = (typed ?? stored.text).replace(/\r\n?/g, "\n").trimEnd();
  try {
    const listed = groupedBy(readCallList(text), ({ call }) => keyOfCall(call));
    const calls = [...listed].flatMap(([key, [first]]): WantedCall[] =>
      first ? [{ ...first, list, was: stored.tests.get(key) }] : [],
    );
    for (const was of stored.unlisted.filter(({ input }) => !listed.has(input)))
      calls.push({ call: readCall(String(await site.blobs.read(was.input))), list, was });
    return { text, calls };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const name = message(`callPage.edit.${list}`);
    const { line, reason = error.reason } =
      error.reason.key === "call.onLine" ? (error.reason.values ?? {}) : {};
    const place = line ? message("callPage.error.line", { list: name, line }) : name;
    return { text, calls: [], fault: message("callPage.error.inList", { list: place, reason }) };
  }
}

/** Each test stays where it is kept, so that importing the problem again spares those that were added here. */
function withTests(draft: EditedProblem, spec: ProblemSpec, tests: readonly TestCase[]): VersionSources {
  const edits = reconciled(draft.spec, draft.edits);
  const inPackage = new Set(spec.tests.map(({ name }) => name));
  const own = new Set(edits.added.map(({ name }) => name));
  const isAdded = ({ name }: TestCase): boolean => own.has(name) || !inPackage.has(name);
  const answers = new Map(tests.filter((test) => !isAdded(test)).map(({ name, answer }) => [name, answer]));
  return {
    spec: {
      ...spec,
      tests: spec.tests.flatMap((test) => {
        const answer = answers.get(test.name);
        return answer ? { ...test, answer } : [];
      }),
    },
    edits: {
      ...edits,
      added: tests.filter(isAdded),
      moved: edits.moved.filter(({ name }) => answers.has(name)),
      removed: [...new Set([...edits.removed, ...[...inPackage].filter((name) => !answers.has(name))])],
    },
  };
}

/** A pattern that was saved, or a validator, binds new calls as it does any new test. */
async function demandLegal(
  site: Site,
  { module }: ProblemSpec,
  call: WantedCall,
  test: TestCase,
): Promise<void> {
  if (call.was || !module?.programs || !(module.programs.pattern || module.programs.validators.length > 0))
    return;
  await site.pool.validate(module, test.input, test.group).catch((error: unknown) => {
    if (!isAuthorsFault(error)) throw error;
    throw new Refusal("invalid", "callPage.error.illegal", {
      place: placeOfCall(call),
      reason: error.reason,
    });
  });
}

const SHOWN_CHARACTERS = 80;

/** What an author may not have meant. */
function remarksOn(calls: readonly SolvedCall[]): Message[] {
  const named = ({ call }: WantedCall): string => writeCall(call).slice(0, SHOWN_CHARACTERS);
  const raised = groupedBy(calls, ({ outcome }) => (outcome.kind === "raises" ? outcome.exception : ""));
  const twins = groupedBy(calls, ({ call }) => keyOfCall(call));
  const exposed = [...twins.values()].find(({ length }) => length > 1)?.[0];
  return [
    ...[...raised].flatMap(([raises, [first]]) =>
      raises && first ? message("callPage.edit.raising", { raises, call: named(first) }) : [],
    ),
    ...(exposed ? [message("callPage.edit.exposed", { call: named(exposed) })] : []),
  ];
}

/** Runs a reference solution on the calls, and makes them a function problem's tests. It is applied as any change of tests. */
export async function prepareCalls(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: CallsChange,
): Promise<TestChange> {
  const draft = editableDraft(site, actor, slug);
  demandFunctions(draft);
  if (wanted.revision !== undefined && wanted.revision !== revisionOfCalls(draft))
    throw new Refusal("conflict", OVERTAKEN);
  const lists = await Promise.all(CALL_LISTS.map((list) => wantedIn(site, draft, list, wanted[list])));
  const [fault, ...faults] = lists.flatMap((list) => list.fault ?? []);
  if (fault) throw new FaultyTests(lines(fault, faults));
  const calls = lists.flatMap((list) => list.calls);
  if (calls.length === 0) throw new Refusal("invalid", "callPage.error.noCalls");

  const was = authorProgramsOf(draft.spec).solver;
  const { language = was?.language ?? "", source } = wanted;
  const solver =
    was && source === undefined ? was : await storeSource(site, { language, source }, "solver", was);
  const { spec, solved } = await answered(site, draft.spec, solver, calls);

  const nameOf = testNamer([
    ...draft.spec.tests,
    ...draft.edits.removed.map((name) => ({ name })),
    ...calls.flatMap((call) => call.was ?? []),
  ]);
  const tests: TestCase[] = [];
  for (const each of solved) {
    const { call, list, was: known, outcome } = each;
    const answer = await site.blobs.put(`${writeOutcome(outcome)}\n`);
    const input = inputOf(call);
    const place = PLACES[list](draft.current);
    const number = tests.filter(({ group }) => group === place.group).length + 1;
    const test = {
      ...(known ?? {
        name: nameOf(`${place.group}-${number}`),
        ...place,
        input: await site.blobs.put(input),
        inputBytes: Buffer.byteLength(input),
      }),
      answer,
    };
    await demandLegal(site, spec, each, test);
    tests.push(test);
  }
  const [samples, secret] = await Promise.all(lists.map(({ text }) => site.blobs.put(text)));
  return {
    slug,
    module: draft.spec.module?.digest,
    operation: {
      kind: "rewrite",
      ...withTests(draft, spec, tests),
      materials: { typedCalls: { samples, secret } },
      versionId: draft.problem.versionId,
      what: message("callPage.edit.change"),
    },
    skipped: remarksOn(solved),
  };
}
