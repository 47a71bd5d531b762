import type { ProblemKind } from "./kind.js";
import { standard } from "./standard.js";

export const unitTest: ProblemKind = {
  ...standard,
  fits: ({ unitTests }) => !!unitTests,
  onlyWay: "program",
  personalInputs: false,
  judgesOutputs: false,
  takesHelp: false,
  whyNo: {
    explaining: "framework.kind.explaining",
    hardening: "framework.kind.hardening",
    ownInput: "framework.kind.ownInput",
    solver: "framework.kind.solver",
    files: "framework.kind.files",
    checkCommand: "framework.kind.checkCommand",
  },
  facts: { comparing: ["framework.kind.judged", "framework.kind.alone"] },
};
