import { isIP } from "node:net";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type DestinationStream, type Logger, pino, stdTimeFunctions } from "pino";
import type { AppOptions } from "../web/app.js";

export interface LogOptions {
  readonly logLevel?: string;
}

export interface OperatingOptions extends LogOptions, AppOptions {}

const LEVELS = ["debug", "info", "warn", "error", "silent"];
const DEFAULT_LEVEL = "warn";
const MOST_CAUSES = 3;

export function addLogOptions(command: Command): Command {
  return command.addOption(
    new Option("--log-level <level>", "of the JSON log on stderr; info adds requests and verdicts")
      .choices(LEVELS)
      .default(DEFAULT_LEVEL)
      .env("ASSAY_LOG_LEVEL"),
  );
}

function isProxyRange(text: string): boolean {
  if (["loopback", "linklocal", "uniquelocal"].includes(text)) return true;
  const [, address = "", bits = "1"] = text.match(/^([^/]+)(?:\/(\d+))?$/) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
}

/** Express's `true` is not offered: it believes whatever address a visitor claims. */
export function trustedProxies(text: string): number | string[] {
  if (/^\s*\d\s*$/.test(text)) return Number(text);
  const ranges = text.toLowerCase().match(/[^\s,]+/g);
  if (ranges?.every(isProxyRange)) return ranges;
  throw new InvalidArgumentError(
    "Give loopback, the proxies' addresses or subnets (10.0.0.5,10.1.0.0/16), or how many there are in a row.",
  );
}

/** The flags of `serve` for logs, metrics and proxies. */
export function addOperatingOptions(command: Command): Command {
  return addLogOptions(command)
    .addOption(
      new Option("--metrics-token <token>", "opens /metrics, as an admin's API token does").env(
        "ASSAY_METRICS_TOKEN",
      ),
    )
    .addOption(
      new Option("--trust-proxy <proxies>", "whose X-Forwarded headers to believe, such as loopback")
        .env("ASSAY_TRUST_PROXY")
        .argParser(trustedProxies),
    );
}

/** Errors quote the address that failed, and the JSON that did not parse. */
function withoutSecrets(text: string): string {
  return text
    .replace(/(:\/\/)\S*@/g, "$1***@")
    .replace(/(\w:\/\/[^\s?]*\?)\S+/g, "$1***")
    .replace(/Unexpected token [\s\S]* is not valid JSON/, "Not valid JSON");
}

/** Libraries hang bodies, headers and commands on their errors, so only these fields are logged. */
function describeError(error: unknown, depth = 0): object {
  if (typeof error !== "object" || error === null) return { message: withoutSecrets(String(error)) };
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  return {
    type: name,
    message: withoutSecrets(String(message)),
    code,
    stack: stack && withoutSecrets(stack),
    cause: cause && depth < MOST_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}

function dropLine(): void {}

/** A line that cannot be written, to a full disk or a closed pipe, is lost and harms nothing else. */
function standardError(): DestinationStream {
  return process.stderr.off("error", dropLine).on("error", dropLine);
}

export function openLog({ logLevel = DEFAULT_LEVEL }: LogOptions = {}, stream = standardError()): Logger {
  return pino(
    {
      level: logLevel,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError, msg: (text) => withoutSecrets(String(text)) },
    },
    stream,
  );
}
