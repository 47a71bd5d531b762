import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Command, InvalidArgumentError } from "commander";
import { withoutBom } from "../files/text.js";
import { type Say, speakerOf } from "../resources/catalogue.js";
import { closestLocale, message, type Text } from "../rules/message.js";
import type { OnProgress } from "../rules/progress.js";
import { printableJson } from "./printable.js";

/** The exit status for "no": rejected or invalid. Throwing gives 2, "could not be done". */
export const EXIT_NO = 1;
export const EXIT_FAILED = 2;

export interface JsonOption {
  readonly json?: boolean;
}

/** What a command needs of its surroundings. */
export interface Terminal {
  readonly dataFolder: string;
  /** The owner vouches for the code in the package that the command names. */
  readonly trustCode: boolean;
  /** In the language of the user's environment. */
  readonly say: Say;
  /** A result, to stdout. */
  print(text: Text): void;
  printJson(value: unknown): void;
  /** A message, to stderr. */
  tell(text: Text): void;
  /** A line that the next one replaces; shown only on a terminal. An empty text clears it. */
  progress(text: Text): void;
  /** Shows progress with a message that takes `done` and `total`. */
  counter(key: string): OnProgress;
}

export function terminalOf(command: Command): Terminal {
  let speaker: Say | undefined;
  const say: Say = (text) => {
    if (typeof text === "string") return text;
    speaker ??= speakerOf(closestLocale([Intl.DateTimeFormat().resolvedOptions().locale]));
    return speaker(text);
  };
  const progress = (text: Text): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${say(text)}`);
  };
  return {
    dataFolder: resolve(command.optsWithGlobals<{ data: string }>().data),
    trustCode: command.opts().trustCode === true,
    say,
    progress,
    counter: (key) => (done, total) => progress(message(key, { done, total })),
    print: (text) => void process.stdout.write(`${say(text)}\n`),
    printJson: (value) => void process.stdout.write(`${printableJson(value)}\n`),
    tell(text): void {
      progress("");
      process.stderr.write(`${say(text)}\n`);
    },
  };
}

/** A file named on the command line; `-` is stdin. */
export function readArgumentFile(path: string): Promise<Buffer> {
  if (path === "-") return buffer(process.stdin);
  // Reading a folder fails without naming it.
  return readFile(path).catch((error: Error) => Promise.reject(Object.assign(error, { path })));
}

export async function readArgumentText(path: string): Promise<string> {
  return withoutBom(await readArgumentFile(path)).toString();
}

/** Parses an option that must be a whole number, zero or more. */
export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text))) {
    throw new InvalidArgumentError("It must be a whole number.");
  }
  return Number(text);
}

export function commaList(text: string): string[] {
  return text.split(/[\s,;，、]+/).filter(Boolean);
}
