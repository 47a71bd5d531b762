// Reads what the address and undefined-behaviour sanitizers write.

import type { CrashSite } from "../rules/judging/help.js";
import { message } from "../rules/message.js";
import { blamedLine, LINE_LENGTH, type OwnLine } from "./blame.js";
import { fileNamedIn, type SourceTexts } from "./source.js";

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
const PLACE = /^(?: +#\d+ )?([^\s:]+):(\d+)/;
const REPORT_LINES = 12;

/** The program may go on after an overflow, so what stopped it comes first, and then the rest in order. */
function reportsIn(log: string, source: SourceTexts): string[] {
  const start = log.search(FATAL);
  const before = start < 0 ? log : log.slice(0, start);
  const undefinedBehaviour = before
    .replace(/(?<!\S)(\S+)(:\d+:\d+: runtime error: )/g, (whole, printed: string, rest: string) => {
      // What the program wrote last may run into the name.
      const names = typeof source === "string" ? [...(/main\.\w+$/.exec(printed) ?? [])] : [...source.keys()];
      const [name] = names.filter((each) => printed.endsWith(each)).sort((a, b) => b.length - a.length);
      return name ? `${printed.slice(0, -name.length)}\n${name}${rest}` : whole;
    })
    .split(UNDEFINED)
    .filter((report) => UNDEFINED.test(report));
  const survived = (report: string): boolean => /cannot be represented|shift exponent/.test(report);
  return [
    ...(start < 0 ? [] : [log.slice(start)]),
    ...undefinedBehaviour.filter((report) => !survived(report)),
    ...undefinedBehaviour.filter(survived),
  ];
}

function ownLineIn(row: string, source: SourceTexts): OwnLine | undefined {
  const [, logged = "", number] = PLACE.exec(row) ?? [];
  const line = Number(number);
  if (typeof source === "string") return /^main\.\w+$/.test(logged) ? { line } : undefined;
  const file = fileNamedIn(source, logged);
  return file === undefined ? undefined : { file, line };
}

/** Up to the end of the first stack trace, less the frames inside libraries. */
function openingOf(report: string, source: SourceTexts): string[] {
  const lines = report.split("\n");
  const end = lines.findIndex((line, index) => !FRAME.test(line) && FRAME.test(lines[index - 1] ?? ""));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .filter((line) => (FRAME.test(line) ? ownLineIn(line, source) : !/^(=*|\w+:DEADLYSIGNAL)$/.test(line)))
    .map((line) =>
      line.replace(/^==\d+==/, "").replace(/ (at pc|\(pc) 0x.*| \[with .*\](?=: Assertion)/, ""),
    );
}

/** `log` is a sanitized run's stderr, with its paths tidied. */
export function crashSiteIn(log: string, source: SourceTexts): CrashSite | undefined {
  for (const report of reportsIn(log, source)) {
    const opening = openingOf(report, source);
    const text = opening.join("\n");
    const [pattern, key] = CAUSES.find(([candidate]) => candidate.test(text)) ?? [];
    const frames = opening.flatMap((row) => ownLineIn(row, source) ?? []);
    const blamed = blamedLine(frames, source, key === STACK_OVERFLOW);
    if (!pattern || !key || !blamed) continue;
    // As in sort(&v[0], &v[n]), an address past the end is taken but never read.
    if (key === CONTAINER_INDEX && /[(,=]\s*&\s*\w+\[0\].*[(,=]\s*&\s*\w+\[/.test(blamed.code)) continue;
    const values = pattern.exec(text)?.groups;
    return {
      ...blamed,
      cause: message(key, values && { ...values }),
      report: opening
        .slice(0, REPORT_LINES)
        .map((row) => row.slice(0, LINE_LENGTH))
        .join("\n"),
    };
  }
  return undefined;
}
