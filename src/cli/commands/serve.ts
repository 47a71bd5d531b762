import { once } from "node:events";
import { availableParallelism, networkInterfaces } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { aborted } from "node:util";
import { type Command, InvalidArgumentError, Option } from "commander";
import { beginSetUp } from "../../actions/accounts/set-up.js";
import type { Site } from "../../actions/site.js";
import { offeredLanguages } from "../../actions/submissions/programs.js";
import { message } from "../../rules/message.js";
import { userCacheFolder } from "../cache.js";
import { addImportLimits, type ImportLimitOptions, importLimitsOf } from "../import-limits.js";
import { collectOften, releaseWhenIdle } from "../memory.js";
import { addOperatingOptions, type OperatingOptions, openLog } from "../operating.js";
import { type RunningServer, type ServerOptions, startServer } from "../server.js";
import { openSite } from "../site.js";
import { type Terminal, terminalOf, wholeNumber } from "../terminal.js";

interface Options extends ServerOptions, ImportLimitOptions, OperatingOptions {
  readonly judges: number;
  readonly submissionsPerMinute: number;
}

const DEFAULT_HOST = "127.0.0.1";
const DRAIN_SECONDS = 30;

function portNumber(text: string): number {
  if (wholeNumber(text) > 65535) throw new InvalidArgumentError("The highest port is 65535.");
  return Number(text);
}

/** Where a browser can reach the site: for a wildcard host, each of this machine's addresses. */
function urlsOf(host: string, port: number): string[] {
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const hosts = ["0.0.0.0", "::"].includes(host)
    ? own.filter(({ family }) => family === "IPv4").map(({ address }) => address)
    : [host];
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}`);
}

async function showPreparation(
  site: Site,
  terminal: Terminal,
  ready: Promise<void>,
  stopped: AbortSignal,
): Promise<void> {
  const unsubscribe = site.events.subscribe("problems", () => {
    const building = [...site.packages.values()].find((status) => !status.failure);
    if (building)
      terminal.progress(
        message("cli.preparing", { slug: building.slug, done: building.done, total: building.total }),
      );
  });
  await Promise.race([ready, aborted(stopped, site)]);
  unsubscribe();
  if (stopped.aborted) return;
  for (const { slug, failure } of site.packages.values()) {
    if (failure) terminal.tell(message("cli.packageFailed", { slug, reason: failure }));
  }
  const { languages, obstacle } = await offeredLanguages(site);
  const names = languages.map(({ name }) => name).join(", ");
  terminal.tell(
    obstacle ? message("program.notOffered", { reason: obstacle }) : message("cli.languages", { names }),
  );
}

/** Aborts at the next request to stop. */
function nextStopRequest(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
  return stop.signal;
}

async function drain(server: RunningServer, terminal: Terminal): Promise<void> {
  const notice = setTimeout(() => terminal.tell(message("fault.draining", { seconds: DRAIN_SECONDS })), 300);
  const patience = sleep(DRAIN_SECONDS * 1000, undefined, { ref: false });
  await Promise.race([server.drain(), patience, once(nextStopRequest(), "abort")]);
  clearTimeout(notice);
}

async function serve(options: Options, command: Command): Promise<void> {
  collectOften();
  const terminal = terminalOf(command);
  const site = openSite(terminal.dataFolder, {
    ...options,
    log: openLog(options),
    importLimits: importLimitsOf(options),
  });
  let server: RunningServer | undefined;
  try {
    server = await startServer(site, { ...options, userCache: userCacheFolder() });
    const stopped = nextStopRequest();
    const urls = urlsOf(options.host, server.port);
    const setUpPath = beginSetUp(site);
    for (const url of urls) terminal.print(message("cli.serving", { url }));
    if (options.host === DEFAULT_HOST) terminal.tell(message("cli.loopbackOnly"));
    if (setUpPath) terminal.print(message("cli.setUp", { url: `${urls[0]}${setUpPath}` }));
    await showPreparation(site, terminal, server.ready, stopped);
    releaseWhenIdle();
    await aborted(stopped, site);
    await drain(server, terminal);
  } finally {
    await server?.stop();
    await site.close();
  }
}

export function register(command: Command): void {
  command
    .option("--port <n>", "the port to listen on; 0 picks a free one", portNumber, 8080)
    .option("--host <address>", "the address to listen on; 0.0.0.0 serves the whole network", DEFAULT_HOST)
    .option(
      "--judges <n>",
      "how many submissions to judge at once; 0 judges none here",
      wholeNumber,
      availableParallelism(),
    )
    .addOption(
      new Option("--redis <url>", "hand jobs to `assay worker` processes through this Redis or Valkey").env(
        "ASSAY_REDIS",
      ),
    )
    .addOption(
      new Option("--no-first-steps", "do not add the problems and the list for beginners").env(
        "ASSAY_NO_FIRST_STEPS",
      ),
    )
    .option(
      "--submissions-per-minute <n>",
      "per account; 0 lifts it, and every other rate limit and wait except on sign-in",
      wholeNumber,
      20,
    );
  addOperatingOptions(addImportLimits(command))
    .addHelpText("after", "\nExample:\n  assay serve --host 0.0.0.0 --data /srv/assay")
    .action(serve);
}
