import { driverOf, whyNotOffered } from "../../../../judge/functions/drivers.js";
import { storedCall } from "../../../../judge/functions/shown.js";
import type { Actor } from "../../../../rules/accounts/access.js";
import type { ShownCall } from "../../../../rules/judging/shown-call.js";
import type { Message } from "../../../../rules/message.js";
import { authorProgramsOf } from "../../../../rules/problems/authoring/programs.js";
import type { ProblemSpec, TestCase } from "../../../../rules/problems/problem.js";
import type { Site } from "../../../site.js";
import { offeredLanguages } from "../../../submissions/programs.js";
import { readDraft } from "../draft.js";
import { callListOf, demandFunctions, revisionOfCalls } from "./listed.js";

export interface WrittenCalls {
  /** Of the reference solution. */
  readonly language?: string;
  readonly source?: string;
  readonly samples: string;
  readonly secret: string;
  /** How many calls are too long for the two texts. */
  readonly unlisted: number;
  readonly revision: string;
}

export async function readCalls(site: Site, actor: Actor, slug: string): Promise<WrittenCalls> {
  const draft = readDraft(site, actor, slug);
  demandFunctions(draft);
  const { solver } = authorProgramsOf(draft.spec);
  const main = solver?.files[solver.main];
  const [samples, secret] = [
    await callListOf(site, draft, "samples"),
    await callListOf(site, draft, "secret"),
  ];
  return {
    language: solver?.language,
    source: main && String(await site.blobs.read(main)),
    samples: samples.text,
    secret: secret.text,
    unlisted: samples.unlisted.length + secret.unlisted.length,
    revision: revisionOfCalls(draft),
  };
}

/** Tests with their calls and expected values. It checks no one's right to them. */
export function withCalls<Test extends TestCase>(
  { blobs }: Site,
  spec: ProblemSpec,
  tests: readonly Test[],
): Promise<(Test & { call?: ShownCall })[]> {
  const { language } = authorProgramsOf(spec).solver ?? {};
  return Promise.all(
    tests.map(async (test) => ({ ...test, call: await storedCall(spec, test, blobs, { language }) })),
  );
}

/** Why students cannot use some of the languages that the problem names or, if it names none, of the site's. */
export async function barredLanguages(
  site: Site,
  { functions = [], languages }: ProblemSpec,
): Promise<Message[]> {
  const offered = (await offeredLanguages(site)).languages;
  return whyNotOffered(
    offered.filter(({ id }) => languages?.includes(id) ?? driverOf(id)),
    functions,
  );
}
