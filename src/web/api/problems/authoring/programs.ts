import { z } from "zod";
import { ANSWER_CHOICES } from "../../../../actions/problems/authoring/answers.js";
import { readProgram, removeProgram, saveProgram } from "../../../../actions/problems/authoring/programs.js";
import { PROGRAM_ROLES } from "../../../../rules/problems/authoring/programs.js";
import { Refusal } from "../../../../rules/refusal.js";
import { type Route, route } from "../../route.js";
import { names, notes, removedFiles, revision, sentSizeRange } from "./parts.js";

const name = z
  .string()
  .default("")
  .describe("Of a generator, validator or solution. A new validator has none.");
const program = {
  path: "/problems/:slug/edit/programs/:role",
  who: "instructor",
  params: { role: z.enum(PROGRAM_ROLES) },
} as const;

export const AUTHOR_PROGRAM_ROUTES: Route[] = [
  route(
    {
      ...program,
      method: "get",
      summary: "Read one of a problem's own programs",
      query: z.object({ name }),
      response: z.object({
        language: z.string(),
        source: z.string().optional(),
        files: z.array(z.string()),
        convention: z.string().optional(),
        args: z.array(z.string()).readonly().optional(),
        revision,
      }),
    },
    async ({ site, actor, params: { slug, role }, query }) => {
      const { entry, ...read } = await readProgram(site, actor, slug, { role, ...query });
      if (!entry) throw new Refusal("conflict", "edit.error.noSuchProgram");
      return { ...entry, ...read, language: entry.program.language, files: Object.keys(entry.program.files) };
    },
  ),
  route(
    {
      ...program,
      method: "post",
      summary: "Compile and save one of a problem's own programs, with any files that it needs",
      upload: "optional",
      body: z.strictObject({
        name,
        language: z.string().describe("An id from GET /languages."),
        source: z.string().optional(),
        convention: z
          .string()
          .optional()
          .describe("How it is called; for a solution, its promise, such as wrong_answer."),
        args: names.optional(),
        size: sentSizeRange
          .optional()
          .describe("The range of every generator. A form sends size[meaning], size[min] and size[max]."),
        answers: z
          .enum(ANSWER_CHOICES)
          .optional()
          .describe("What to do if a solver disagrees with stored answers."),
        remove: removedFiles,
        revision,
      }),
      response: notes,
    },
    async ({ site, actor, params: { slug, role }, body, files, say }) => ({
      notes: (await saveProgram(site, actor, slug, { ...body, role, files })).map((note) => say(note)),
    }),
  ),
  route(
    {
      ...program,
      method: "delete",
      summary: "Remove one of a problem's own programs",
      query: z.object({ name, revision }),
      response: notes,
    },
    async ({ site, actor, params: { slug, role }, query, say }) => ({
      notes: (await removeProgram(site, actor, slug, { role, ...query })).map((note) => say(note)),
    }),
  ),
];
