import type { ProblemKind } from "./kind.js";
import { standard } from "./standard.js";

export const interactive: ProblemKind = {
  ...standard,
  fits: ({ interactor }) => !!interactor,
  onlyWay: "program",
  personalInputs: false,
  judgesOutputs: false,
  dialogue: true,
  whyNo: {
    explaining: "search.interactive",
    hardening: "harden.interactive",
    ownInput: "checker.run.samplesOnly",
    solver: "edit.error.interactiveSolver",
    files: "edit.error.interactiveStreams",
    checkCommand: "checker.command.interactive",
  },
  facts: { comparing: ["judged.interactive", "judged.flush"] },
  newTests: "interactive",
};
