import { z } from "zod";
import { saveHandingIn, saveStarter } from "../../../actions/problems/authoring/starters.js";
import { findProblem } from "../../../actions/problems/problems.js";
import { startersOf } from "../../../actions/problems/starters.js";
import { languagesOf, offeredLanguages } from "../../../actions/submissions/programs.js";
import { type Route, route } from "../route.js";
import { namedTexts, sentFiles } from "../submissions/sent-program.js";
import { notes, parts, partsOf, revision } from "./authoring/parts.js";

const starter = z.object({
  language: z.string(),
  files: z
    .array(z.object({ name: z.string().describe("Empty for a lone file."), text: z.string() }))
    .readonly(),
  written: z.boolean().describe("The problem's author wrote it."),
});

export const STARTER_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/problems/:slug/starters",
      summary: "Read the code that the editor opens with, in each language that a problem takes",
      who: "anyone",
      response: z.object({ starters: z.array(starter) }),
    },
    async ({ site, actor, params }) => {
      const problem = findProblem(site, actor, params.slug);
      const { languages } = await offeredLanguages(site, await languagesOf(site, problem));
      return { starters: await startersOf(site, problem, languages) };
    },
  ),
  route(
    {
      method: "patch",
      path: "/problems/:slug/edit/handing-in",
      summary: "Choose a problem's languages, and the names of the files to hand in",
      who: "instructor",
      body: z.strictObject({ ...parts.shape.handingIn.partial().shape }),
      response: parts,
    },
    async ({ site, actor, params, body }) => {
      await saveHandingIn(site, actor, params.slug, body);
      return partsOf(site, actor, params.slug);
    },
  ),
  route(
    {
      method: "patch",
      path: "/problems/:slug/edit/starter",
      summary: "Replace the starter code of one language; with no code, go back to the usual",
      who: "instructor",
      upload: "optional",
      body: z.strictObject({
        language: z.string(),
        source: z.string().optional(),
        files: namedTexts,
        revision,
      }),
      response: parts.extend(notes.shape),
    },
    async ({ site, actor, params, body, files: uploads, say }) => {
      const told = await saveStarter(site, actor, params.slug, { ...body, files: sentFiles(body), uploads });
      return { ...partsOf(site, actor, params.slug), notes: told.map((note) => say(note)) };
    },
  ),
];
