import type { Request, Router } from "express";
import { outputsInFiles, submitAnswers } from "../../actions/answers.js";
import { fetchInput } from "../../actions/attempt-inputs.js";
import { openAttempt, ownAttempt } from "../../actions/attempts.js";
import { offeredLanguages } from "../../actions/programs.js";
import type { Site } from "../../actions/site.js";
import { withoutBom } from "../../files/text.js";
import type { NamedFile } from "../../files/uploads.js";
import { languageOfFile } from "../../languages/table.js";
import { demand } from "../../rules/access.js";
import type { Message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { uploadedFiles } from "../bodies.js";
import { sendDownload } from "../downloads.js";
import { field, flash, handleForm, idParameter, queryText } from "../forms.js";
import { inputBundle } from "../input-bundle.js";
import { OUTPUT_FIELD } from "../typed-text.js";
import { showProblem } from "./problem-page.js";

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

/** For an upload without any output, where "name it .out" would have a beginner rename an input or a program. */
async function mistakenUpload(
  site: Site,
  files: readonly NamedFile[],
  allFromDownload: boolean,
): Promise<Refusal | undefined> {
  if (files.length > 0 && allFromDownload) return new Refusal("invalid", "attempt.inputsSent");
  const { languages } = await offeredLanguages(site);
  const program = files.find(
    ({ name }) => /\.(exe|class|jar)$/i.test(name) || languageOfFile(languages, name),
  );
  return program && new Refusal("invalid", "attempt.programSent", { name: program.name });
}

export function attemptPages(router: Router, site: Site): void {
  router.post("/problems/:slug/attempts", ({ actor, params }, response) => {
    openAttempt(site, actor, params.slug);
    response.redirect(303, `/problems/${encodeURIComponent(params.slug)}?way=answers#answer`);
  });

  router.get("/attempts/:id/inputs.zip", async (request, response) =>
    sendDownload(response, await inputBundle(site, request.actor, idParameter(request))),
  );

  router.get("/attempts/:id/inputs/:name", async (request, response) => {
    const input = await fetchInput(site, request.actor, idParameter(request), request.params.name);
    await sendDownload(response, input, queryText(request, "show") !== "");
  });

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
        const files = uploadedFiles(request);
        const uploaded = await outputsInFiles(site, actor, attempt.id, files);
        const isEmpty = uploaded.outputs.size + pasted.size === 0;
        const mistake = isEmpty && (await mistakenUpload(site, files, uploaded.skipped.length === 0));
        if (mistake) throw mistake;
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
