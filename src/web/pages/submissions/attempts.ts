import type { Request, Router } from "express";
import type { Site } from "../../../actions/site.js";
import { outputsInFiles, submitAnswers } from "../../../actions/submissions/answers.js";
import { fetchInput } from "../../../actions/submissions/attempt-inputs.js";
import { openAttempt, ownAttempt } from "../../../actions/submissions/attempts.js";
import { forgetSentOutputs, outputDraftNames } from "../../../actions/submissions/drafts/outputs.js";
import { withoutBom } from "../../../files/text.js";
import type { NamedFile } from "../../../files/uploads.js";
import { demand } from "../../../rules/accounts/access.js";
import type { Message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { uploadedFiles } from "../../bodies.js";
import { downloadPage, sendDownload } from "../../downloads.js";
import { field, flash, handleForm, idParameter, queryText } from "../../forms.js";
import { showProblem } from "../problems/page.js";
import { keepPosted } from "./drafts.js";
import { inputBundle } from "./input-bundle.js";
import { EMPTY_FIELD, OUTPUT_FIELD } from "./typed-text.js";

/** A browser cannot refill a file field, so a refused upload this small comes back as pasted text. */
const LARGEST_RETURNED_BYTES = 64 * 1024;
const MOST_SKIPPED_SHOWN = 10;

/** A box left blank sends nothing, unless its output is marked as empty. */
function pastedOutputs(request: Request): Map<string, string> {
  const filled = (prefix: string): string[] =>
    Object.keys(request.body ?? {})
      .filter((name) => name.startsWith(prefix) && field(request, name).trim())
      .map((name) => name.slice(prefix.length));
  return new Map([
    ...filled(EMPTY_FIELD).map((name) => [name, ""] as const),
    ...filled(OUTPUT_FIELD).map(
      (name) => [name, field(request, OUTPUT_FIELD + name).replaceAll("\r\n", "\n")] as const,
    ),
  ]);
}

/** For an upload without any output, where "name it .out" would have a beginner rename an input or a program. */
function mistakenUpload(files: readonly NamedFile[], skipped: readonly Message[]): Refusal | undefined {
  if (files.length > 0 && skipped.length === 0) return new Refusal("invalid", "attempt.inputsSent");
  const program = skipped.find(({ key }) => key === "attempt.programSent");
  return program && new Refusal("invalid", program.key, program.values);
}

export function attemptPages(router: Router, site: Site): void {
  router.post("/problems/:slug/attempts", ({ actor, params }, response) => {
    openAttempt(site, actor, params.slug);
    response.redirect(303, `/problems/${encodeURIComponent(params.slug)}?way=answers#answer`);
  });

  downloadPage(router, "/attempts/:id/inputs.zip", (request) =>
    inputBundle(site, request.actor, idParameter(request)),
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
    const draftNames = outputDraftNames(site, actor, attempt.id);
    let skipped: Message[] = [];
    await handleForm(
      response,
      async () => {
        const files = uploadedFiles(request);
        const uploaded = await outputsInFiles(site, actor, attempt.id, files);
        const isEmpty = uploaded.outputs.size + pasted.size === 0;
        const mistake = isEmpty && mistakenUpload(files, uploaded.skipped);
        if (mistake) throw mistake;
        skipped = uploaded.skipped.slice(0, MOST_SKIPPED_SHOWN);
        for (const [name, bytes] of uploaded.outputs) {
          if (!pasted.has(name) && bytes.length <= LARGEST_RETURNED_BYTES)
            shownAgain.set(name, withoutBom(bytes).toString());
        }
        const twice = [...pasted.keys()].find((name) => uploaded.outputs.has(name));
        if (twice) throw new Refusal("invalid", "attempt.sentTwice", { name: twice });
        const unclear = [...pasted].find(([name, text]) => text && field(request, EMPTY_FIELD + name));
        if (unclear) throw new Refusal("invalid", "attempt.notEmpty", { name: unclear[0] });
        const typed = [...pasted].map(([name, text]) => [name, Buffer.from(text)] as const);
        const outputs = new Map([...uploaded.outputs, ...typed]);
        const { id } = await submitAnswers(site, actor, attempt.id, outputs);
        forgetSentOutputs(site, actor, problem.slug, attempt.id, [...outputs.keys()]);
        if (skipped.length > 0) flash(request, ...skipped);
        return `/submissions/${id}`;
      },
      (error) => {
        const typed = [...draftNames].map(([name, keptAs]): [string, string] => [
          keptAs,
          pasted.get(name) ?? "",
        ]);
        keepPosted(site, request, problem.slug, typed);
        return showProblem(site, request, response, problem.slug, { error, skipped, outputs: shownAgain });
      },
    );
  });
}
