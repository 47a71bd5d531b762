import { z } from "zod";
import type { Jury } from "../../judge/jury.js";
import type { ProblemModule } from "../../kit/define.js";
import { type Message, message } from "../../rules/message.js";
import type { JuryProgram } from "../../rules/problems/jury.js";
import type { Recipe } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Turn } from "../../sandbox/types.js";
import { subjectOf } from "../recipes.js";
import type { MethodCall } from "./harness.js";
import type { ConfinedModule, GeneratedInput } from "./module.js";
import { runWell } from "./run.js";

const words = z.union([z.string(), z.record(z.string().regex(/^(?!key$)/), z.string())]);
const reason: z.ZodType<Message> = z.object({
  key: z.string(),
  get values(): z.ZodType<Message["values"]> {
    return z.record(z.string(), z.union([z.number(), words, reason])).optional();
  },
});
const bytes = z.string().transform((text) => Buffer.from(text));
const reply = z.object({
  value: z.unknown().optional(),
  answer: bytes.optional(),
  slowAnswer: bytes.optional(),
  reason: reason.optional(),
  thrown: z.string().optional(),
});
const example = z.object({ input: z.string(), answer: z.string() });
const reaches = z.array(
  z.object({
    name: z.string(),
    side: z.enum(["min", "max"]),
    bound: z.number().nullable(),
    nearest: z.number(),
    attainable: z.boolean(),
  }),
);

/** The script may say anything at all, so each method's result is checked. */
const RESULTS: Record<keyof ProblemModule, z.ZodType> = {
  describe: z.object({
    size: z.object({ meaning: words, min: z.int(), max: z.int() }),
    generators: z.array(z.object({ name: z.string(), about: words })),
    groups: z.array(z.object({ name: z.string(), label: words, unrestricted: z.boolean() })),
  }),
  tidy: z.string(),
  solve: z.string(),
  solveSlowly: z.string(),
  generate: z.string(),
  examples: z.array(example),
  cases: z.array(z.string()),
  smaller: z.object({ examples: z.array(example.extend({ step: z.int() })), next: z.int().optional() }),
  survey: reaches,
  surveyGenerated: reaches,
  time: z.number(),
  draw: z.unknown(),
};

/** A `problem.ts` that is not trusted: each call is one run in the sandbox. */
export class ScriptModule implements ConfinedModule {
  constructor(
    private readonly program: JuryProgram,
    private readonly jury: Jury,
    private readonly turn: Turn = {},
  ) {}

  async generate(recipe: Recipe, solving?: MethodCall["solving"]): Promise<GeneratedInput> {
    const { value, answer, slowAnswer } = await this.#call("generate", [recipe], subjectOf(recipe), solving);
    return { input: Buffer.from(value as string), answer, slowAnswer };
  }

  tidy(input: Buffer, group?: string): Promise<Buffer> {
    return this.#text("tidy", [input, group], message("package.job.validator"));
  }

  solve(input: Buffer): Promise<Buffer> {
    return this.#text("solve", [input], message("package.job.solver"));
  }

  solveSlowly(input: Buffer): Promise<Buffer> {
    return this.#text("solveSlowly", [input], message("package.job.solver"));
  }

  async ask(method: keyof ProblemModule, args: readonly unknown[]): Promise<unknown> {
    return (await this.#call(method, args, message("package.job.module"))).value;
  }

  async #call(
    method: keyof ProblemModule,
    args: readonly unknown[],
    subject: Message,
    solving?: MethodCall["solving"],
  ): Promise<z.output<typeof reply>> {
    const request: MethodCall = {
      method,
      solving,
      args: args.map((value) =>
        value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : { value },
      ),
    };
    const input = Buffer.from(JSON.stringify(request));
    const task = { ...this.turn, program: this.program, subject, input, fileName: "call" };
    const { printed } = await runWell(this.jury, task);
    try {
      const { value, reason, thrown, ...answers } = reply.parse(JSON.parse(printed.toString()));
      if (reason) throw new Refusal("invalid", reason.key, reason.values);
      if (thrown) throw new Refusal("unavailable", "package.job.threw", { subject, detail: thrown });
      return { ...answers, value: RESULTS[method].parse(value) };
    } catch (error) {
      throw error instanceof Refusal
        ? error
        : new Refusal("unavailable", "jury.badReply", { subject, method });
    }
  }

  async #text(method: keyof ProblemModule, args: readonly unknown[], subject: Message): Promise<Buffer> {
    return Buffer.from((await this.#call(method, args, subject)).value as string);
  }
}
