import type { Command } from "commander";
import { destination, type Logger, pino } from "pino";
import type { AppOptions } from "../web/app.js";

export interface LogOptions {
  readonly logLevel?: string;
}

export interface OperatingOptions extends LogOptions, AppOptions {}

export function addLogOptions(command: Command): Command {
  return command;
}

/** The flags of `serve` for logs, metrics and proxies. */
export function addOperatingOptions(command: Command): Command {
  return addLogOptions(command);
}

export function openLog(_options: LogOptions = {}): Logger {
  return pino(destination({ dest: 2, sync: true }));
}
