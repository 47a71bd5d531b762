import { z } from "zod";
import { type Change, helpSetting, type Stored, setting } from "../fields.js";
import { message } from "../message.js";
import { changed } from "../settings.js";
import { WAYS } from "../submissions/work.js";
import { DIFFICULTY } from "./difficulty.js";

/** Each has a column of its name in the store, and words under `problem.settings`. */
export const problemSettings = z.object({
  hidden: z.boolean().describe("A draft, which only staff can see."),
  archived: z.boolean().describe("Readable, but off the list and closed to submissions."),
  editorialOpen: setting(z.boolean(), { flag: ["--editorial", "open the editorial to everyone"] }),
  ways: setting(z.enum(WAYS).describe("Which kinds of submission it takes and counts."), {
    flag: ["--ways <kind>", "what may be submitted"],
  }),
  help: helpSetting,
  difficulty: setting(z.number().nullable().describe("From 1 to 10. Null leaves it to be estimated."), {
    flag: ["--difficulty <n>", "from 1 to 10, or none to have it estimated"],
    range: DIFFICULTY,
  }),
});

export type ProblemSettings = Stored<typeof problemSettings>;

/** People choose a state in place of the two that are left out. */
export const settingsBesideState = problemSettings.omit({ hidden: true, archived: true });

export function changedSettings(
  before: ProblemSettings,
  change: Change<typeof problemSettings>,
): ProblemSettings {
  return changed(problemSettings, before, change, { label: (name) => message(`problem.settings.${name}`) });
}
