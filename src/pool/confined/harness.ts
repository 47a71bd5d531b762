// Calls a stranger's problem.ts in the sandbox. script.ts is the other half.
import { readFileSync, writeFileSync } from "node:fs";
import type { ProblemModule } from "../../kit/define.js";
import { isRefusal } from "../../rules/refusal.js";

/** Past this length, solving takes longer than starting another process would. */
const SHORT_INPUT = 1_000_000;

export interface MethodCall {
  readonly method: keyof ProblemModule;
  readonly args: readonly ({ readonly value?: unknown } | { readonly base64: string })[];
  /** Asks for the answers to a generated input in the same run. The caller must do without them if none come. */
  readonly solving?: { readonly group?: string; readonly slowly?: boolean };
}

function answersTo(text: string, module: ProblemModule, { solving }: MethodCall): object | undefined {
  if (!solving || text.length > SHORT_INPUT) return undefined;
  try {
    const input = Buffer.from(text);
    module.tidy(input, solving.group);
    return {
      answer: module.solve(input),
      slowAnswer: solving.slowly ? module.solveSlowly(input) : undefined,
    };
  } catch {
    // The separate calls will say whose fault it is.
    return undefined;
  }
}

function replyTo(call: MethodCall, module: ProblemModule | undefined): object {
  const { method, args } = call;
  if (typeof module?.describe !== "function") return { reason: { key: "package.notAModule" } };
  const values = args.map((arg) => ("base64" in arg ? Buffer.from(arg.base64, "base64") : arg.value));
  try {
    const value = Reflect.apply(module[method], module, values);
    return { value, ...answersTo(value, module, call) };
  } catch (error) {
    return isRefusal(error) ? { reason: error.reason } : { thrown: String(error) };
  }
}

/** The reply goes to a file, as the module may print too. */
export function serve(module: ProblemModule | undefined): void {
  writeFileSync("call.out", JSON.stringify(replyTo(JSON.parse(readFileSync("call.in", "utf8")), module)));
  process.exit(0);
}
