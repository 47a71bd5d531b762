// Calls a stranger's problem.ts in the sandbox. script.ts is the other half.
import { readFileSync, writeFileSync } from "node:fs";
import type { ProblemModule } from "../../kit/define.js";
import { isRefusal } from "../../rules/refusal.js";

export interface MethodCall {
  readonly method: keyof ProblemModule;
  readonly args: readonly ({ readonly value?: unknown } | { readonly base64: string })[];
}

function replyTo({ method, args }: MethodCall, module: ProblemModule | undefined): object {
  if (typeof module?.describe !== "function") return { reason: { key: "package.notAModule" } };
  const values = args.map((arg) => ("base64" in arg ? Buffer.from(arg.base64, "base64") : arg.value));
  try {
    return { value: Reflect.apply(module[method], module, values) };
  } catch (error) {
    return isRefusal(error) ? { reason: error.reason } : { thrown: String(error) };
  }
}

/** The reply goes to a file, as the module may print too. */
export function serve(module: ProblemModule | undefined): void {
  writeFileSync("call.out", JSON.stringify(replyTo(JSON.parse(readFileSync("call.in", "utf8")), module)));
  process.exit(0);
}
