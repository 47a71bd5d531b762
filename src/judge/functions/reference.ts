// All that a function problem is follows from a reference solution and some calls.
import { signatureFor } from "../../calls/arguments.js";
import { readOutcome } from "../../calls/read.js";
import { parametersSeenIn, withOutcomes, withParameterTypes } from "../../calls/types.js";
import { argumentsOf, type Call, type Outcome, type Value } from "../../calls/values.js";
import { writeCall } from "../../calls/write.js";
import { filesOf, sourceText } from "../../languages/source.js";
import type { Compiler, Execution, RunLimits, Source } from "../../languages/types.js";
import { followedBy, type Message, message, type Text } from "../../rules/message.js";
import type { JuryProgram } from "../../rules/problems/jury.js";
import type { Parameter, Signature } from "../../rules/problems/signature.js";
import { isRefusal, Refusal } from "../../rules/refusal.js";
import { callingCompiler } from "./compiler.js";
import type { Driver } from "./driver.js";
import { driverOf } from "./drivers.js";
import { asSubmitted } from "./jury.js";

/** No one means a call to end in one of these. */
const ACCIDENTS =
  /^(Name|UnboundLocal|Import|ModuleNotFound|Recursion|Memory|Syntax|Attribute|Reference|StackOverflow|OutOfMemory)Error$|^NullPointerException$/;
const TELLING_LINES = 4;

export interface AnsweringTerms extends RunLimits {
  /** The functions whose arguments are compared after a call, or `true` for all. By default, the outcomes decide. */
  readonly checkArguments?: boolean | readonly string[];
  /** What a refusal calls the call at this index, such as its file and line. By default, its text. */
  readonly placeOf?: (index: number) => Text;
}

export interface AnsweredCalls {
  readonly functions: Signature[];
  /** One for each call. */
  readonly outcomes: Outcome[];
}

function otherIn(value: Value): string | undefined {
  if (value.kind === "other") return value.text;
  const parts = "items" in value ? value.items : "entries" in value ? value.entries.flat() : [];
  return parts.map(otherIn).find((text) => text !== undefined);
}

function faultIn({ verdict, cause, log, output }: Execution): Message | undefined {
  if (/^call\.hint\.mis/.test(cause?.key ?? "")) return message("call.reference.missing", cause?.values);
  const words = log.split("\n").slice(-TELLING_LINES).join("\n") || undefined;
  if (verdict) {
    const failed = message("call.reference.failed", { verdict: message(`site.verdict.${verdict}`) });
    return followedBy(followedBy(failed, cause), words);
  }
  const outcome = readOutcome(String(output.head));
  if (outcome.kind === "raises")
    return ACCIDENTS.test(outcome.exception)
      ? message("call.reference.accident", { exception: outcome.exception })
      : undefined;
  const found = otherIn(outcome.value);
  return found === undefined ? undefined : message("call.reference.notPlain", { found });
}

/** Outside Python, a default value that no call replaces serves the solution alone, as a memo does. */
function asCalled(parameters: readonly Parameter[], calls: readonly Call[]): Parameter[] {
  const counts = calls.map((call) => argumentsOf(call).length);
  return parameters.flatMap(({ default: preset, ...parameter }, index) => {
    if (preset === undefined || counts.every((count) => count > index)) return parameter;
    return counts.some((count) => count > index) ? { ...parameter, default: preset } : [];
  });
}

function declaredIn(source: Source, language: string, driver: Driver, calls: readonly Call[]): Signature[] {
  const texts = filesOf(source).map(([, bytes]) => sourceText(bytes));
  return [...new Set(calls.map(({ name }) => name))].map((name) => {
    const own = calls.filter((call) => call.name === name);
    const found = texts.map((text) => driver.declared(text, name)).find(Boolean);
    const declared = found ?? { parameters: parametersSeenIn(own) };
    const parameters = driver.keywords ? declared.parameters : asCalled(declared.parameters, own);
    return withParameterTypes({ name, ...declared, parameters, language, changes: true }, own);
  });
}

/** Refuses a call that does not fit the solution, or that the solution cannot answer. */
export async function answerCalls(
  { language, main, files }: JuryProgram<Buffer>,
  calls: readonly Call[],
  compiler: Compiler,
  { checkArguments, placeOf, ...limits }: AnsweringTerms,
): Promise<AnsweredCalls> {
  const refusal = (index: number, reason: Message): Refusal =>
    new Refusal("invalid", "package.inFile", {
      file: placeOf?.(index) ?? writeCall(calls[index] as Call).slice(0, 200),
      reason,
    });
  const driver = driverOf(language);
  const source = asSubmitted({ main, files: new Map(Object.entries(files)) });
  if (!driver) throw new Refusal("invalid", "call.noDriver", { language });
  const declared = declaredIn(source, language, driver, calls);
  for (const [index, call] of calls.entries()) {
    try {
      signatureFor(call, declared);
    } catch (error) {
      throw isRefusal(error) ? refusal(index, error.reason) : error;
    }
  }
  const stray =
    typeof checkArguments === "object" &&
    checkArguments.find((name) => !calls.some((call) => call.name === name));
  if (stray) throw new Refusal("invalid", "call.reference.neverCalled", { name: stray });

  const calling = callingCompiler(compiler, { functions: declared, anyException: true });
  const { program, log, cause } = await calling.compile(language, source);
  if (!program)
    throw new Refusal("invalid", "jury.doesNotCompile", { file: main, log: log || (cause ?? "") });
  const texts = calls.map((call) => writeCall(call));
  const executions =
    (await program
      .runMany?.(texts, limits, undefined, (execution) => faultIn(execution) !== undefined)
      .finally(() => program.discard())) ?? [];
  const fault = executions.slice(-1).map(faultIn)[0];
  if (fault) throw refusal(executions.length - 1, fault);

  const found = executions.map(({ output }) => readOutcome(String(output.head)));
  const functions = declared.map((signature) => {
    const { name } = signature;
    const own = found.filter((_, index) => calls[index]?.name === name);
    return withOutcomes(
      signature,
      own,
      typeof checkArguments === "object" ? checkArguments.includes(name) : checkArguments,
    );
  });
  const outcomes = found.map((outcome, index): Outcome => {
    const keeps = functions.some(({ name, changes }) => changes && name === calls[index]?.name);
    if (outcome.kind === "raises") return outcome;
    const left = keeps ? outcome.changed?.map(([, value]) => otherIn(value)).find(Boolean) : undefined;
    if (left) throw refusal(index, message("call.reference.notPlain", { found: left }));
    return keeps ? outcome : { kind: "returns", value: outcome.value };
  });
  return { functions, outcomes };
}
