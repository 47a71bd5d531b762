import type { Request, Response, Router } from "express";
import type { Starter } from "../../../actions/problems/starters.js";
import type { Site } from "../../../actions/site.js";
import { offeredLanguages, submitProgram } from "../../../actions/submissions/programs.js";
import { requestTrial } from "../../../actions/submissions/trials.js";
import { usualName } from "../../../judge/handing-in/main-file.js";
import type { Sifted } from "../../../judge/handing-in/sift.js";
import { demand } from "../../../rules/accounts/access.js";
import type { Message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { packed, unpacked } from "../../../rules/submissions/code-files.js";
import { INPUT_DRAFT, SOURCE_DRAFT } from "../../../rules/submissions/drafts.js";
import { disconnectSignal } from "../../disconnect.js";
import { formRefusal } from "../../errors.js";
import { field, flash } from "../../forms.js";
import { showProblem } from "../problems/page.js";
import { keepPosted } from "./drafts.js";
import { changedFiles } from "./file-fields.js";
import {
  formHolding,
  isSameCode,
  type ProgramForm,
  sentProgram,
  startersAt,
  typedForm,
} from "./program-form.js";

/** Unless `act` redirects, the form comes back with all that was typed, and with what `act` gives. */
async function handleProgram(
  site: Site,
  request: Request<{ slug: string }>,
  response: Response,
  act: (sent: Sifted) => Promise<ProgramForm | undefined>,
): Promise<void> {
  demand(request.actor, "student");
  let program: ProgramForm = typedForm(request);
  let error: Message | undefined;
  try {
    const sent = await sentProgram(site, request);
    // A browser cannot refill a file field, so the file comes back as text.
    program = { ...program, ...formHolding(sent), notes: sent.notes };
    program = { ...program, ...(await act(sent)) };
  } catch (thrown) {
    if (thrown instanceof Refusal && thrown.code === "not_found") throw thrown;
    error = formRefusal(response, thrown).reason;
  }
  const typed = new Map([[INPUT_DRAFT, program.input ?? ""]]);
  if (program.source) typed.set(SOURCE_DRAFT + program.language, program.source);
  keepPosted(site, request, request.params.slug, typed);
  if (!response.headersSent)
    await showProblem(site, request, response, request.params.slug, { program, error });
}

export function programPages(router: Router, site: Site): void {
  router.post("/problems/:slug/submissions", (request, response) =>
    handleProgram(site, request, response, async (sent) => {
      const contest = field(request, "contest") || undefined;
      const { id } = await submitProgram(site, request.actor, request.params.slug, sent, contest);
      if (sent.notes.length > 0) flash(request, ...sent.notes);
      response.redirect(303, `/submissions/${id}`);
      return undefined;
    }),
  );

  router.post("/problems/:slug/run", (request, response) =>
    handleProgram(site, request, response, async (sent) => {
      const input = field(request, "on") === "input" ? typedForm(request).input : undefined;
      const { actor, params } = request;
      return {
        trial: await requestTrial(site, actor, params.slug, { ...sent, input }, disconnectSignal(request)),
      };
    }),
  );

  // Opens chosen files in the editor and, without JavaScript, adds or removes one.
  router.post("/problems/:slug/files", (request, response) =>
    handleProgram(site, request, response, async (sent) => {
      const language = (await offeredLanguages(site)).languages.find(({ id }) => id === sent.language);
      const held = unpacked(formHolding(sent).source ?? "");
      const starters = await startersAt(site, request);
      const alike = starters.filter(({ files }) => isSameCode(files, held));
      const isChosen = (starter: Starter): boolean => starter.language === sent.language;
      // Another language's starter gives way to that of the chosen one.
      const files =
        alike.length > 0 && !alike.some(isChosen) && !isSameCode(held, [])
          ? starters.find(isChosen)?.files
          : held;
      return { source: packed(changedFiles(request, files ?? held, language ? usualName(language) : "")) };
    }),
  );

  // The form comes back at these addresses, so its language links and bookmarks lead here.
  router.get(
    ["/problems/:slug/run", "/problems/:slug/files", "/problems/:slug/submissions"],
    ({ params }, response) => {
      response.redirect(303, `/problems/${encodeURIComponent(String(params.slug))}`);
    },
  );
}
