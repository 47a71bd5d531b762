import type { ProblemKind } from "./kind.js";
import { standard } from "./standard.js";

export const functionKind: ProblemKind = {
  ...standard,
  fits: ({ functions }) => !!functions,
  onlyWay: "program",
  personalInputs: false,
  whyNo: { files: "call.noStreams" },
  facts: { comparing: ["call.judged.called", "call.judged.afresh"] },
};
