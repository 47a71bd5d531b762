import type { Command } from "commander";
import { addAssign } from "./course/assign.js";
import { addExtend } from "./course/extend.js";
import { addGradeCommands } from "./course/grades.js";
import { addPeople } from "./course/people.js";
import { addProgress } from "./course/progress.js";
import { addCourseSetup } from "./course/setup.js";
import { addSimilar } from "./course/similar.js";

/** Each comes from a file in course/, and adds itself to the command that it is given. */
const SUBCOMMANDS: readonly ((course: Command) => void)[] = [
  addCourseSetup,
  addPeople,
  addAssign,
  addExtend,
  addGradeCommands,
  addProgress,
  addSimilar,
];

export function register(course: Command): void {
  for (const addSubcommand of SUBCOMMANDS) addSubcommand(course);
}
