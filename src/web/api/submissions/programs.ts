import { z } from "zod";
import { offeredLanguages } from "../../../actions/submissions/programs.js";
import { requestTrial } from "../../../actions/submissions/trials.js";
import type { Trial } from "../../../judge/trial.js";
import { type CompileHint, hintForFiles } from "../../../languages/compile-hint.js";
import type { Say } from "../../../resources/catalogue.js";
import { resultSchema, testJson } from "../../../resources/result-json.js";
import { VERDICTS } from "../../../rules/judging/verdict.js";
import type { Message } from "../../../rules/message.js";
import { type Route, route } from "../route.js";
import { leftOut, notesOf, programFields, programIn } from "./sent-program.js";

const preview = z.object({
  text: z.string(),
  bytes: z.number().describe("The size of the whole."),
  cut: z.boolean().describe("The text is only the start."),
});

const trialSchema = z.object({
  compilation: z.object({
    failed: z.boolean(),
    log: z.string(),
    cause: z.string().optional(),
    hint: resultSchema.shape.compileHint,
  }),
  inputs: z.array(
    resultSchema.shape.tests.element.omit({ group: true }).extend({
      name: z.string().optional().describe("A sample's name."),
      verdict: z
        .enum(VERDICTS)
        .optional()
        .describe("Absent when the program ended normally and its output was not compared."),
      input: preview,
      output: preview,
      answer: preview.optional(),
      checked: z
        .boolean()
        .optional()
        .describe("A checker judges, so the answer is only one of the right outputs."),
      dialogue: z
        .boolean()
        .optional()
        .describe("The output is a dialogue: the interactor's lines start with <, the program's with >."),
      illegal: z.string().optional().describe("Why the input breaks the problem's rules."),
      whyNoAnswer: z.string().optional(),
    }),
  ),
});

const trialRequest = programFields.extend({
  input: z.string().optional().describe("At most 1 MiB. Without it, the samples are tried."),
});

function trialJson(
  { compilation, inputs }: Trial,
  say: Say,
  hint?: CompileHint,
): z.input<typeof trialSchema> {
  const words = (text?: Message): string | undefined => text && say(text);
  return {
    compilation: { ...compilation, cause: words(compilation.cause), hint: words(hint?.text) },
    inputs: inputs.map((tried) => ({
      ...testJson(tried, say),
      illegal: words(tried.illegal),
      whyNoAnswer: words(tried.whyNoAnswer),
    })),
  };
}

export const PROGRAM_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/languages",
      summary: "List the languages that programs may be written in",
      who: "anyone",
      response: z.object({
        languages: z.array(
          z.object({
            id: z.string(),
            name: z.string(),
            extensions: z.array(z.string()).readonly(),
            version: z.string().optional(),
            commands: z.array(z.string()).readonly(),
            timeFactor: z.number().describe("A run may take the time limit times this, plus extraMs."),
            extraMs: z.number(),
            extraMemoryMiB: z.number().describe("A run may use this much beyond the memory limit."),
            starter: z.string(),
          }),
        ),
        obstacle: z.string().optional().describe("Why there is none."),
      }),
    },
    async ({ site, say }) => {
      const { languages, obstacle } = await offeredLanguages(site);
      return { languages, obstacle: obstacle && say(obstacle) };
    },
  ),
  route(
    {
      method: "post",
      path: "/problems/:slug/runs",
      summary: "Try a program on the samples or on an input of your own, without submitting it",
      who: "student",
      upload: "optional",
      body: trialRequest,
      response: trialSchema.extend({ notes: leftOut }),
    },
    async ({ site, actor, params, body, files, say, disconnected }) => {
      const sent = { ...(await programIn(site, actor, params.slug, body, files)), input: body.input };
      const trial = await requestTrial(site, actor, params.slug, sent, disconnected());
      const hint = trial.compilation.failed
        ? hintForFiles(
            sent.files?.map(({ name, bytes }) => ({ name, text: String(bytes) })) ?? [],
            sent.language,
            (await offeredLanguages(site)).languages,
            trial.compilation.log,
          )
        : undefined;
      return { ...trialJson(trial, say, hint), notes: notesOf(sent, say) };
    },
  ),
];
