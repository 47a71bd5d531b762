// Code that compiles elsewhere, told by what the compiler says of it here.
import { type Message, message } from "../rules/message.js";

/** A name that GCC or the linker does not know. */
const UNKNOWN_NAME =
  /(?:undefined reference to|error: (?:unknown type name|implicit declaration of function)) .(\w+)|error: .(\w+). (?:was not declared|undeclared|is not a member of .std)/g;

const BY_UNKNOWN_NAME = {
  gets: /^gets(_s)?$/,
  visualStudio: /^([fs]?scanf|[fs]?printf|strn?cpy|strn?cat|strtok|f(re)?open|memcpy|memmove|qsort)_s$/,
  pause: /^_?(getche?|kbhit|clrscr|Sleep)$/,
  windowsFunction: /^_?([il]toa|strrev|strlwr|strupr|strn?icmp|strcmpi|(get|put)char_nolock)$/,
  notIncluded:
    /^((stable_)?sort|reverse|unique|(lower|upper)_bound|next_permutation|(min|max)_element|accumulate|setw|setprecision)$/,
  bool: /^(bool|true|false)$/,
};

/** The first that fits decides. Its named groups are the message's values. */
const BY_ERROR: readonly (readonly [key: string, error: RegExp])[] = [
  [
    "program.hint.windowsHeader",
    /fatal error: (?<header>(windows|conio|stdafx|pch|tchar|dos|io|process|intrin)\.h): No such file/i,
  ],
  ["language.slip.oldHeader", /fatal error: (?<name>iostream|iomanip|fstream)\.h: No such file/],
  ["language.slip.tooNew", /fatal error: (?<name>format|print): No such file/],
  [
    "language.slip.tooNew",
    /error: .(?<name>format|print|println). is not a member of .std.(?![\s\S]*defined in header)/,
  ],
  ["language.slip.minMax", /undefined reference to .(?<name>min|max)'/],
  ["language.slip.missingHeader", /fatal error: (?<header>[\w./+-]{1,60}): No such file/],
  ["language.slip.mainType", /error: .::main. must return .int/],
  [
    "language.slip.readIntoPointer",
    /error: no match for .operator>>.*istream.* and .((un)?signed )?char(\*| \[)/,
  ],
  [
    "language.slip.nameTaken",
    /error: reference to .(?<name>\w+). is ambiguous\n(.*\n){0,40}?.*note: .*std::\k<name>\b/,
  ],
  [
    "language.slip.nameTaken",
    /\b(?<name>\w+)( \[\d*\])*. redeclared as different kind.*\n(.*\n){0,20}?\S+\.h:[\d:]+ note: previous/,
  ],
  [
    "language.slip.nameTaken",
    /error: conflicting types for .(?<name>\w+).*\n(.*\n){0,20}?\S*include\/\S+\.h:[\d:]+ note: previous/,
  ],
  [
    "language.slip.publicClasses",
    /error: (class|interface|enum) \S+ is public, should be declared in a file/,
  ],
  ["language.slip.missingLibrary", /error: package (?<name>(javafx|com|org|edu)\.[\w.]+) does not exist/],
  [
    "language.slip.missingLibrary",
    /^error.*(can't find crate for|unresolved import) `(?<name>\w+).*\n(.*\n){3}.*crate/m,
  ],
  ["language.cause.python2", /^SyntaxError: Missing parentheses in call to 'print'/m],
  [
    "language.slip.oddCharacter",
    /error: (stray .\\[23]\d\d|extended character|illegal character: '\\u|unknown start of token: \\u)|^SyntaxError: invalid (non-printable )?character/m,
  ],
];

function byUnknownName(name: string, source: string): Message | undefined {
  if (new RegExp(`\\binline\\b[\\w\\s*]{1,60}\\b${name}\\s*\\(`).test(source))
    return message("language.slip.inline", { name });
  const slip = Object.entries(BY_UNKNOWN_NAME).find(([, names]) => names.test(name))?.[0];
  return slip ? message(`language.slip.${slip}`, { name, plain: name.replace(/_s$/, "") }) : undefined;
}

export function slipInLog(log: string, source: string): Message | undefined {
  for (const [, unlinked, undeclared] of log.matchAll(UNKNOWN_NAME)) {
    const slip = byUnknownName(unlinked ?? undeclared ?? "", unlinked ? source : "");
    if (slip) return slip;
  }
  for (const [key, error] of BY_ERROR) {
    const found = error.exec(log);
    if (found) return message(key, { ...found.groups });
  }
  return undefined;
}
