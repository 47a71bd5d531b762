import type { Router } from "express";
import { type ComparedProgram, compareSubmissions, type ProgramDiff } from "../../../actions/courses/diff.js";
import type { Site } from "../../../actions/site.js";
import { sourceFile } from "../../../actions/submissions/files.js";
import { findSubmission } from "../../../actions/submissions/submissions.js";
import { type ColouredFile, highlightFiles } from "../../../languages/highlight.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { pairedFiles } from "../../../rules/courses/diff.js";
import { message } from "../../../rules/message.js";
import { idParameter, queryText } from "../../forms.js";
import { render } from "../../views.js";

function withLook(draft: ComparedProgram): object {
  const { voided, withheld, partial, verdict } = draft;
  const state = (voided && "voided") || (withheld && "withheld") || (partial && "partial");
  return { ...draft, look: state || (verdict ?? "queued") };
}

/** Each source is coloured whole, since a changed line may lie inside a comment. */
async function changesView(
  site: Site,
  actor: Actor,
  changes: NonNullable<ProgramDiff["changes"]>,
): Promise<object> {
  const coloured = async ({ id, files }: typeof changes.before): Promise<ColouredFile[]> => {
    const { extension } = await sourceFile(site, findSubmission(site, actor, id));
    return highlightFiles(files, extension, Infinity);
  };
  const pairs = pairedFiles(await coloured(changes.before), await coloured(changes.after));
  return {
    ...changes,
    before: withLook(changes.before),
    after: withLook(changes.after),
    hunks: changes.hunks.map((hunk, index) => {
      const file = hunk[0]?.file;
      const pair = pairs.find(({ name }) => file === undefined || name === file);
      return {
        file: file !== changes.hunks[index - 1]?.[0]?.file && file,
        lines: hunk.map(({ mark, before = 0, after = 0 }) => ({
          mark,
          before,
          after,
          html: (after ? pair?.after?.lines[after - 1] : pair?.before?.lines[before - 1])?.html,
        })),
      };
    }),
  };
}

export function diffPages(router: Router, site: Site): void {
  router.get("/submissions/:id/diff", async (request, response) => {
    const { actor } = request;
    const id = idParameter(request);
    const named = queryText(request, "against");
    const against = named ? Number(named) : undefined;
    const { submission, others, changes } = await compareSubmissions(site, actor, id, against);
    const compared = [changes?.before.id, changes?.after.id];
    render(response, "courses/review/diff", {
      title: message("review.diff.title", { id }),
      submission,
      others: others.map((other) => ({ ...withLook(other), chosen: compared.includes(other.id) })),
      changes: changes && (await changesView(site, actor, changes)),
    });
  });
}
