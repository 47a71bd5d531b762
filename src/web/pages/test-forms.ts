import type { Request } from "express";
import { z } from "zod";
import type { Site, Task } from "../../actions/site.js";
import type { OnProgress } from "../../actions/tests/batch.js";
import type { Placement } from "../../actions/tests/placement.js";
import { prepareGenerated, prepareInput, prepareUpload } from "../../actions/tests/prepare-additions.js";
import { prepareMove, prepareRemoval } from "../../actions/tests/prepare-edits.js";
import type { Preparation } from "../../actions/tests/tasks.js";
import { VISIBILITIES } from "../../rules/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { TestChange } from "../../rules/test-changes.js";
import { uploadedFiles } from "../bodies.js";
import { field } from "../forms.js";

function placement(request: Request): Partial<Placement> {
  return {
    group: field(request, "group") || undefined,
    visibility: z
      .enum(VISIBILITIES)
      .optional()
      .parse(field(request, "visibility") || undefined),
  };
}

function sizeIn(request: Request): number {
  const size = Number(field(request, "size").trim() || Number.NaN);
  if (!Number.isInteger(size)) throw new Refusal("invalid", "tests.error.badSize");
  return size;
}

/** One ticked box is posted as text, and several as a list. */
export function selectedNames(fields: Task["typed"]): string[] {
  return [fields?.names].flat().filter((name) => typeof name === "string");
}

/** What the buttons under a test, or under a selection of them, ask for. */
export async function editOf(
  site: Site,
  request: Request,
  slug: string,
  names: string[],
  onProgress?: OnProgress,
): Promise<TestChange> {
  return field(request, "do") === "remove"
    ? prepareRemoval(site, request.actor, slug, names)
    : prepareMove(site, request.actor, slug, { ...placement(request), names }, onProgress);
}

/** The forms of the list of tests, by the last part of the path that they post to. */
export const TEST_FORMS: Record<string, (site: Site, request: Request, slug: string) => Preparation> = {
  paste: (site, request, slug) => (onProgress) => {
    const answer = field(request, "answer");
    const pasted = {
      name: field(request, "name"),
      input: field(request, "input"),
      answer: answer.trim() ? answer : undefined,
    };
    return prepareInput(site, request.actor, slug, { ...placement(request), ...pasted }, onProgress);
  },
  upload: (site, request, slug) => (onProgress) => {
    const files = uploadedFiles(request);
    return prepareUpload(site, request.actor, slug, { ...placement(request), files }, onProgress);
  },
  generate: (site, request, slug) => (onProgress) => {
    const recipe = {
      generator: field(request, "generator"),
      size: sizeIn(request),
      seeds: field(request, "seeds"),
    };
    return prepareGenerated(site, request.actor, slug, { ...placement(request), ...recipe }, onProgress);
  },
  selected: (site, request, slug) => (onProgress) =>
    editOf(site, request, slug, selectedNames(request.body), onProgress),
};
