import type { Request } from "express";
import { z } from "zod";
import type { TestPlacement } from "../../../../actions/problems/tests/placement.js";
import {
  asksForAnswers,
  prepareGenerated,
  prepareInput,
  prepareUpload,
} from "../../../../actions/problems/tests/prepare-additions.js";
import { prepareMove, prepareRemoval } from "../../../../actions/problems/tests/prepare-edits.js";
import { testDataOf } from "../../../../actions/problems/tests/read.js";
import type { TypedFields } from "../../../../actions/problems/tests/tasks.js";
import type { Site } from "../../../../actions/site.js";
import { VISIBILITIES } from "../../../../rules/problems/problem.js";
import type { TestChange } from "../../../../rules/problems/tests/changes.js";
import type { OnProgress } from "../../../../rules/progress.js";
import { Refusal } from "../../../../rules/refusal.js";
import { uploadedFiles } from "../../../bodies.js";
import { field } from "../../../forms.js";

function placement(request: Request): Partial<TestPlacement> {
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
export function selectedNames(fields?: TypedFields): string[] {
  return [fields?.names].flat().filter((name) => typeof name === "string");
}

/** What the buttons under a test, or under a selection of them, ask for. */
export async function editOf(
  site: Site,
  request: Request,
  slug: string,
  names: string[],
  { onProgress, title }: { onProgress?: OnProgress; title?: string },
): Promise<TestChange> {
  return field(request, "do") === "remove"
    ? prepareRemoval(site, request.actor, slug, names)
    : prepareMove(site, request.actor, slug, { ...placement(request), names, title }, onProgress);
}

/** Prepares what one of the forms on the list of tests asks for. */
export function changeAskedFor(
  site: Site,
  request: Request,
  slug: string,
  onProgress: OnProgress,
): Promise<TestChange> {
  const { actor } = request;
  const to = placement(request);
  const typed = (name: string): string => field(request, name);
  switch (typed("_form")) {
    case "upload":
      return prepareUpload(site, actor, slug, { ...to, files: uploadedFiles(request) }, onProgress);
    case "generate": {
      const recipe = { generator: typed("generator"), size: sizeIn(request), seeds: typed("seeds") };
      return prepareGenerated(site, actor, slug, { ...to, ...recipe }, onProgress);
    }
    case "selected":
      return editOf(site, request, slug, selectedNames(request.body), { onProgress });
    default: {
      // A blank field is an empty answer where nothing else would write one.
      const isGiven = typed("answer").trim() || asksForAnswers(site, testDataOf(site, actor, slug));
      const answer = isGiven ? typed("answer") : undefined;
      const pasted = { name: typed("name"), title: typed("title"), input: typed("input"), answer };
      return prepareInput(site, actor, slug, { ...to, ...pasted }, onProgress);
    }
  }
}
