import type { Request, Router } from "express";
import { outputsInFiles, submitAnswers } from "../../actions/answers.js";
import { fetchInput } from "../../actions/attempt-inputs.js";
import { openAttempt, ownAttempt } from "../../actions/attempts.js";
import type { Site } from "../../actions/site.js";
import { withoutBom } from "../../files/text.js";
import { demand } from "../../rules/access.js";
import type { Message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { uploadedFiles } from "../bodies.js";
import { sendDownload } from "../downloads.js";
import { field, flash, handleForm, idParameter } from "../forms.js";
import { inputBundle } from "../input-bundle.js";
import { showProblem } from "./problem-page.js";

const OUTPUT_FIELD = "output:";
/** A browser cannot refill a file field, so a refused upload this small comes back as pasted text. */
const LARGEST_RETURNED_BYTES = 64 * 1024;
const MOST_SKIPPED_SHOWN = 10;

/** A box left blank sends nothing. */
function pastedOutputs(request: Request): Map<string, string> {
  const names = Object.keys(request.body ?? {}).filter(
    (name) => name.startsWith(OUTPUT_FIELD) && field(request, name).trim(),
  );
  return new Map(names.map((name) => [name.slice(OUTPUT_FIELD.length), field(request, name)]));
}

export function attemptPages(router: Router, site: Site): void {
  router.post("/problems/:slug/attempts", ({ actor, params }, response) => {
    openAttempt(site, actor, params.slug);
    response.redirect(303, `/problems/${encodeURIComponent(params.slug)}?way=answers#answer`);
  });

  router.get("/attempts/:id/inputs.zip", async (request, response) =>
    sendDownload(response, await inputBundle(site, request.actor, idParameter(request))),
  );

  router.get("/attempts/:id/inputs/:name", async (request, response) =>
    sendDownload(response, await fetchInput(site, request.actor, idParameter(request), request.params.name)),
  );

  router.post("/attempts/:id/answers", async (request, response) => {
    const { actor } = request;
    demand(actor, "student");
    const { attempt, problem } = ownAttempt(site, actor, idParameter(request));
    const pasted = pastedOutputs(request);
    const shownAgain = new Map(pasted);
    let skipped: Message[] = [];
    await handleForm(
      response,
      async () => {
        const uploaded = await outputsInFiles(site, actor, attempt.id, uploadedFiles(request));
        skipped = uploaded.skipped.slice(0, MOST_SKIPPED_SHOWN);
        for (const [name, bytes] of uploaded.outputs) {
          if (!pasted.has(name) && bytes.length <= LARGEST_RETURNED_BYTES)
            shownAgain.set(name, withoutBom(bytes).toString());
        }
        const twice = [...pasted.keys()].find((name) => uploaded.outputs.has(name));
        if (twice) throw new Refusal("invalid", "attempt.sentTwice", { name: twice });
        const typed = [...pasted].map(
          ([name, text]) => [name, Buffer.from(text.replaceAll("\r\n", "\n"))] as const,
        );
        const { id } = await submitAnswers(site, actor, attempt.id, new Map([...uploaded.outputs, ...typed]));
        if (skipped.length > 0) flash(request, ...skipped);
        return `/submissions/${id}`;
      },
      (error) => showProblem(site, request, response, problem.slug, { error, skipped, outputs: shownAgain }),
    );
  });
}
