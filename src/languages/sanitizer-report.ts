// Reads what the address and undefined-behaviour sanitizers write.

import type { CrashSite } from "../rules/judging/help.js";
import { commonest } from "../rules/lists.js";
import { message } from "../rules/message.js";

export const STACK_OVERFLOW = "language.site.stackOverflow";
const CONTAINER_INDEX = "language.site.containerIndex";

/** The first that fits a report names its cause; named groups are the message's values. Other reports are ignored. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /runtime error: index (?<index>-?\d+) out of bounds for type '[^[']*\[(?<length>\d+)\]/,
    "language.site.index",
  ],
  [/runtime error: index -?\d+ out of bounds/, "language.site.localBounds"],
  [/runtime error: division by zero/, "language.site.divisionByZero"],
  [/runtime error: .*null pointer|address points to the zero page/, "language.site.nullPointer"],
  [/runtime error: .*end of a value-returning function/, "language.site.missingReturn"],
  [/runtime error: .*cannot be represented in type '(?<type>[^']{1,40})'/, "language.site.overflow"],
  [/runtime error: shift exponent/, "language.site.shift"],
  [/Assertion '.*(!(this->)?empty\(\)|_M_is_engaged).*' failed/, "language.site.emptyContainer"],
  [/Assertion '__\w+ <=? (this->)?(size\(\)|_Nm|this->_M_len)' failed/, CONTAINER_INDEX],
  [/Assertion .* failed/, "language.site.assertion"],
  [/terminate called after throwing an instance of '(?<type>.{1,80})'/, "language.site.exception"],
  [/Sanitizer: global-buffer-overflow/, "language.site.globalBounds"],
  [/Sanitizer: (dynamic-)?stack-buffer-(over|under)flow/, "language.site.localBounds"],
  [/Sanitizer: heap-buffer-overflow/, "language.site.heapBounds"],
  [/Sanitizer: heap-use-after-free/, "language.site.useAfterFree"],
  [/Sanitizer: stack-use-after-/, "language.site.useAfterScope"],
  [/Sanitizer: attempting (double-)?free/, "language.site.badFree"],
  [/Sanitizer: stack-overflow/, STACK_OVERFLOW],
  [/Sanitizer: (SEGV|BUS|unknown-crash|negative-size-param)/, "language.site.badAddress"],
];

const UNDEFINED = /(?=^.*: runtime error: )/m;
const FATAL = /terminate called after|\S+:\d+: .*Assertion .* failed|==\d+==ERROR: /;
const FRAME = /^ +#\d+ /;
const OWN_LINE = /^(?: +#\d+ )?main\.\w+:(\d+)/;
const REPORT_LINES = 12;
const LINE_LENGTH = 300;

/** The program may go on after an overflow, so what stopped it comes first, and then the rest in order. */
function reportsIn(log: string): string[] {
  const start = log.search(FATAL);
  const before = start < 0 ? log : log.slice(0, start);
  const undefinedBehaviour = before
    .replace(/main\.\w+:\d+:\d+: runtime error: /g, "\n$&")
    .split(UNDEFINED)
    .filter((report) => UNDEFINED.test(report));
  const survived = (report: string): boolean => /cannot be represented|shift exponent/.test(report);
  return [
    ...(start < 0 ? [] : [log.slice(start)]),
    ...undefinedBehaviour.filter((report) => !survived(report)),
    ...undefinedBehaviour.filter(survived),
  ];
}

/** Up to the end of the first stack trace, less the frames inside libraries. */
function openingOf(report: string): string[] {
  const lines = report.split("\n");
  const end = lines.findIndex((line, index) => !FRAME.test(line) && FRAME.test(lines[index - 1] ?? ""));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .filter((line) => (FRAME.test(line) ? OWN_LINE.test(line) : !/^(=*|\w+:DEADLYSIGNAL)$/.test(line)))
    .map((line) =>
      line.replace(/^==\d+==/, "").replace(/ (at pc|\(pc) 0x.*| \[with .*\](?=: Assertion)/, ""),
    );
}

/** `log` is a sanitized run's stderr, with its paths tidied. */
export function crashSiteIn(log: string, source: string): CrashSite | undefined {
  for (const report of reportsIn(log)) {
    const opening = openingOf(report);
    const text = opening.join("\n");
    const [pattern, key] = CAUSES.find(([candidate]) => candidate.test(text)) ?? [];
    const lines = opening.flatMap((line) => OWN_LINE.exec(line)?.slice(1).map(Number) ?? []);
    // The stack runs out anywhere; the call that repeats is to blame.
    const line = key === STACK_OVERFLOW ? commonest(lines) : lines[0];
    const code = line && source.split(/\r\n?|\n/)[line - 1]?.trim();
    if (!pattern || !key || !code) continue;
    // As in sort(&v[0], &v[n]), an address past the end is taken but never read.
    if (key === CONTAINER_INDEX && /[(,=]\s*&\s*\w+\[0\].*[(,=]\s*&\s*\w+\[/.test(code)) continue;
    const values = pattern.exec(text)?.groups;
    return {
      line,
      code: code.slice(0, LINE_LENGTH),
      cause: message(key, values && { ...values }),
      report: opening
        .slice(0, REPORT_LINES)
        .map((row) => row.slice(0, LINE_LENGTH))
        .join("\n"),
    };
  }
  return undefined;
}
