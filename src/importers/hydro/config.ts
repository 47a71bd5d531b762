import * as z from "zod";
import type { FileTree } from "../../files/tree.js";
import type { Message } from "../../rules/message.js";
import { setting, settings } from "../config.js";

const limits = { time: setting, memory: setting, score: setting };
const cases = z
  .array(z.strictObject({ id: setting, input: setting, output: setting, ...limits }))
  .default([]);
const source = z
  .union([
    z.string().transform((file) => ({ file, lang: undefined })),
    z.object({ file: setting, lang: setting }),
  ])
  .optional();

export const hydroConfig = z.strictObject({
  ...limits,
  type: setting,
  subType: setting,
  filename: setting,
  multi_pass: setting,
  checker_type: setting,
  checker: source,
  interactor: source,
  validator: source,
  langs: settings,
  user_extra_files: settings,
  judge_extra_files: settings,
  detail: setting,
  cases,
  subtasks: z
    .array(z.strictObject({ id: setting, type: setting, if: settings, cases, ...limits }))
    .default([]),
});
export type HydroConfig = z.output<typeof hydroConfig>;

export const hydroProblem = z.object({ title: setting, pid: setting, tag: settings, content: setting });

/** The `testdata` folder, with its settings. */
export interface TestData {
  readonly tree: FileTree;
  readonly config: HydroConfig;
  /** What messages call the settings. */
  readonly file: string;
  readonly skipped: Message[];
}
