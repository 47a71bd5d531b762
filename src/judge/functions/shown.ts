import type { Blobs } from "../../blobs/blobs.js";
import { namedArguments } from "../../calls/arguments.js";
import { exceptionIn, familyOf } from "../../calls/families.js";
import { readCall, readOutcome } from "../../calls/read.js";
import { spellCall, spellValue } from "../../calls/spelling.js";
import type { Outcome, Value } from "../../calls/values.js";
import type { ShownCall, ShownOutcome } from "../../rules/judging/shown-call.js";
import type { Digest, ProblemSpec } from "../../rules/problems/problem.js";
import { isRefusal } from "../../rules/refusal.js";

const READ_BYTES = 64 * 1024;
const SHOWN = 300;
const BEFORE_DIFFERENCE = 40;

/** As they are stored, or their starts. */
interface Texts {
  readonly input: string;
  readonly answer?: string;
  readonly output?: string;
}

/** What was cut short cannot be read, and is shown as it is. */
function tryReading<Read>(read: (text: string) => Read, text: string | undefined): Read | undefined {
  try {
    return text === undefined ? undefined : read(text);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** Its start or, if that is the same in `other`, the part where they differ. */
function shortened(text: string, other = text): string {
  if (text.length <= SHOWN) return text;
  let same = 0;
  while (same < text.length && text[same] === other[same]) same++;
  const start = text !== other && same > SHOWN - BEFORE_DIFFERENCE ? same - BEFORE_DIFFERENCE : 0;
  const part = text.slice(start, start + SHOWN).replace(/\p{Cs}/gu, "");
  return (start > 0 ? "…" : "") + part + (start + SHOWN < text.length ? "…" : "");
}

function beside(own: ShownOutcome | undefined, other: ShownOutcome | undefined): ShownOutcome | undefined {
  const short = (part: keyof ShownOutcome): string | undefined =>
    own?.[part] && shortened(own[part], other?.[part]);
  return own && { returns: short("returns"), raises: short("raises"), leaves: short("leaves") };
}

/** Values are spelt as in `language`, or else as in Python. */
export function shownCall(
  { functions }: Pick<ProblemSpec, "functions">,
  { input, answer, output }: Texts,
  language?: string,
): ShownCall {
  const write = (value: Value): string => spellValue(value, language);
  const call = tryReading(readCall, input);
  const signature = functions?.find(({ name }) => name === call?.name);
  const given = new Map(call && signature && namedArguments(call, signature));
  const [wanted, made] = [answer, output].map((text) => tryReading(readOutcome, text));
  const outcomes = [wanted, made];
  const changesIn = (outcome?: Outcome): typeof given =>
    new Map(outcome?.kind === "returns" ? outcome.changed : []);
  // An argument that only one of the two changed is shown for both.
  const compared = [...new Set(outcomes.flatMap((outcome) => [...changesIn(outcome).keys()]))];
  const [expected, got] = [answer, output].map((text, index): ShownOutcome | undefined => {
    const outcome = outcomes[index];
    if (!outcome) return text === undefined ? undefined : { returns: text.trim() };
    if (outcome.kind === "raises")
      return { raises: exceptionIn(familyOf(language ?? ""), outcome.exception) };
    const left = new Map([...given, ...changesIn(outcome)]);
    const leaves = compared.flatMap((name) => {
      const value = left.get(name);
      return value ? `${name} = ${write(value)}` : [];
    });
    const isIdle = leaves.length > 0 && outcome.value.kind === "none" && signature?.result === "none";
    return { returns: isIdle ? undefined : write(outcome.value), leaves: leaves.join(", ") || undefined };
  });
  return {
    text: shortened(call ? spellCall(call, language) : input.trim()),
    expected: beside(expected, got),
    got: beside(got, expected),
  };
}

/** A test's call and expected value, with the `output` of a run on it. Nothing, unless it is a function problem's. */
export async function storedCall(
  spec: Pick<ProblemSpec, "functions">,
  test: { readonly input: Digest; readonly answer?: Digest },
  blobs: Blobs,
  { output, language }: { readonly output?: Buffer; readonly language?: string } = {},
): Promise<ShownCall | undefined> {
  if (!spec.functions) return undefined;
  const [input = "", answer] = await Promise.all(
    [test.input, test.answer].map(async (digest) => digest && (await blobs.preview(digest, READ_BYTES)).text),
  );
  return shownCall(spec, { input, answer, output: output?.toString("utf8", 0, READ_BYTES) }, language);
}
