import type { ProblemKind } from "./kind.js";
import { standard } from "./standard.js";

export const outputOnly: ProblemKind = {
  ...standard,
  fits: (problem) => !!problem.outputOnly,
  onlyWay: "answers",
  runsPrograms: false,
  handsOutTests: true,
  personalInputs: false,
  whyNo: { hardening: "harden.outputOnly", judgeCommand: "package.command.outputOnly" },
  facts: { running: ["judged.outputOnly"] },
  answerForm: {
    title: "attempt.shared.title",
    signIn: "attempt.shared.signIn",
    again: "attempt.shared.again",
    inputs: "attempt.shared.same",
    rules: "attempt.shared.rules",
  },
};
