import type { ProblemKind } from "./kind.js";

export const standard: ProblemKind = {
  fits: () => true,
  runsPrograms: true,
  handsOutTests: false,
  personalInputs: true,
  judgesOutputs: true,
  dialogue: false,
  takesHelp: true,
  whyNo: {},
  facts: {},
  answerForm: {
    title: "attempt.title",
    signIn: "attempt.signIn",
    again: "attempt.again",
    inputs: "attempt.yours",
    rules: "attempt.rules",
  },
};
