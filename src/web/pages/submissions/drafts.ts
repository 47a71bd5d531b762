import type { Request, Response, Router } from "express";
import { z } from "zod";
import { findProblem } from "../../../actions/problems/problems.js";
import type { Site } from "../../../actions/site.js";
import { readDraftHistory, readDrafts } from "../../../actions/submissions/drafts/read.js";
import {
  deleteDrafts,
  restoreDraft,
  saveDraft,
  saveDrafts,
} from "../../../actions/submissions/drafts/save.js";
import { offeredLanguages } from "../../../actions/submissions/programs.js";
import { demand } from "../../../rules/accounts/access.js";
import { LIMITS } from "../../../rules/limits.js";
import { type Message, message } from "../../../rules/message.js";
import { storageRefusal } from "../../../rules/operations/storage-faults.js";
import { Refusal } from "../../../rules/refusal.js";
import { unpacked } from "../../../rules/submissions/code-files.js";
import {
  INPUT_DRAFT,
  LANGUAGE_DRAFT,
  OUTPUT_DRAFT,
  SOURCE_DRAFT,
} from "../../../rules/submissions/drafts.js";
import { csrf } from "../../csrf.js";
import { describeFailure } from "../../errors.js";
import { field, flash, formPage, queryText } from "../../forms.js";
import { render } from "../../views.js";

/** A program is always shown whole; a longer input or output is cut. */
const SHOWN_CHARACTERS = 4096;

const changesSchema = z
  .array(
    z.object({
      name: z.string(),
      text: z.string(),
      writer: z.string().regex(/^\w{1,40}$/),
      serial: z.int().min(0),
      base: z.string(),
      apart: z.boolean(),
    }),
  )
  .max(LIMITS.files);

function changesIn(request: Request): z.output<typeof changesSchema> {
  try {
    return changesSchema.parse(JSON.parse(field(request, "_changes")));
  } catch (error) {
    throw new Refusal("bad_request", "site.error.malformed", { detail: (error as Error).name });
  }
}

/** Keeps what a form sent, unless the page's script has. A draft that cannot be kept must not stop the form. */
export function keepPosted(
  site: Site,
  request: Request,
  slug: string,
  texts: Iterable<[string, string]>,
): void {
  if (field(request, "_scripted")) return;
  for (const [name, text] of texts) {
    try {
      saveDraft(site, request.actor, slug, { name, text });
    } catch (error) {
      if (!(error instanceof Refusal || storageRefusal(error))) throw error;
    }
  }
}

async function showVersions(
  site: Site,
  request: Request<{ slug: string }>,
  response: Response,
  error?: Message,
): Promise<void> {
  const { actor, params } = request;
  const history = readDraftHistory(site, actor, params.slug);
  const { languages } = await offeredLanguages(site);
  const labelOf = (name: string): Message => {
    if (name === INPUT_DRAFT) return message("program.run.yourInput");
    if (name.startsWith(OUTPUT_DRAFT))
      return message("attempt.outputFor", { name: name.split(":").slice(3).join(":") });
    const id = name.slice(SOURCE_DRAFT.length);
    return message("draft.program", { language: languages.find((each) => each.id === id)?.name ?? id });
  };
  const drafts = history.map(({ name, versions }) => ({
    label: labelOf(name),
    versions: versions
      .filter(({ text }) => text !== "")
      .map((version) => {
        const cut = !name.startsWith(SOURCE_DRAFT) && version.text.length > SHOWN_CHARACTERS;
        const files = name.startsWith(SOURCE_DRAFT)
          ? unpacked(version.text)
          : [{ name: "", text: version.text.slice(0, SHOWN_CHARACTERS) }];
        return {
          ...version,
          files: files.map((file) => ({ label: file.name || labelOf(name), text: file.text, cut })),
        };
      }),
  }));
  render(response, "submissions/forms/drafts", {
    title: message("draft.title"),
    problem: findProblem(site, actor, params.slug),
    contest: field(request, "contest") || queryText(request, "contest"),
    drafts: drafts.filter(({ versions }) => versions.length > 0),
    error,
  });
}

/** The page of versions, and the two addresses that the problem page's script keeps its drafts through. */
export function draftPages(router: Router, site: Site): void {
  formPage(router, "/problems/:slug/drafts", showVersions.bind(null, site), (request) => {
    const { actor, params } = request;
    const query = new URLSearchParams(field(request, "contest") && { contest: field(request, "contest") });
    if (field(request, "do") === "delete") {
      deleteDrafts(site, actor, params.slug);
      flash(request, message("draft.deleted"));
    } else {
      const name = restoreDraft(site, actor, params.slug, Number(field(request, "version")) || 0);
      if (name.startsWith(OUTPUT_DRAFT)) query.set("way", "answers");
      if (name.startsWith(SOURCE_DRAFT))
        saveDraft(site, actor, params.slug, {
          name: LANGUAGE_DRAFT,
          text: name.slice(SOURCE_DRAFT.length),
        });
      flash(request, message("draft.restored"));
    }
    return `/problems/${encodeURIComponent(params.slug)}${query.size > 0 ? `?${query}` : ""}#answer`;
  });

  // The token lets a page carry on after its owner has signed in again elsewhere.
  router.get("/problems/:slug/drafts/sync", (request, response) => {
    const { actor, params } = request;
    demand(actor, "student");
    const { drafts } = readDrafts(site, actor, params.slug);
    response.json({ owner: `${actor.id}:${actor.username}`, token: csrf.generateToken(request), drafts });
  });

  router.post("/problems/:slug/drafts/sync", (request, response) => {
    demand(request.actor, "student");
    try {
      response.json({ drafts: saveDrafts(site, request.actor, request.params.slug, changesIn(request)) });
    } catch (error) {
      const { reason } = describeFailure(site, response, error);
      response.json({ refusal: request.say(reason) });
    }
  });
}
