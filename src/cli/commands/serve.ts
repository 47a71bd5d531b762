import { once } from "node:events";
import { availableParallelism, networkInterfaces } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { offeredLanguages } from "../../actions/programs.js";
import { beginSetUp } from "../../actions/set-up.js";
import type { Site } from "../../actions/site.js";
import { message } from "../../rules/message.js";
import { addImportLimits, type ImportLimitOptions, importLimitsOf } from "../import-limits.js";
import { collectOften, releaseWhenIdle } from "../memory.js";
import { addOperatingOptions, type OperatingOptions, openLog } from "../operating.js";
import { type ServerOptions, startServer } from "../server.js";
import { openSite } from "../site.js";
import { type Terminal, terminalOf, wholeNumber } from "../terminal.js";

interface Options extends ServerOptions, ImportLimitOptions, OperatingOptions {
  readonly judges: number;
  readonly submissionsPerMinute: number;
}

const DEFAULT_HOST = "127.0.0.1";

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

async function showPreparation(site: Site, terminal: Terminal, ready: Promise<void>): Promise<void> {
  const unsubscribe = site.events.subscribe("problems", () => {
    const building = [...site.packages.values()].find((status) => !status.failure);
    if (building)
      terminal.progress(
        message("cli.preparing", { slug: building.slug, done: building.done, total: building.total }),
      );
  });
  await ready;
  unsubscribe();
  for (const { slug, failure } of site.packages.values()) {
    if (failure) terminal.tell(message("cli.packageFailed", { slug, reason: failure }));
  }
}

async function serve(options: Options, command: Command): Promise<void> {
  collectOften();
  const terminal = terminalOf(command);
  const site = openSite(terminal.dataFolder, {
    ...options,
    log: openLog(options),
    importLimits: importLimitsOf(options),
  });
  try {
    const server = await startServer(site, options);
    const stopping = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    const urls = urlsOf(options.host, server.port);
    const setUpPath = beginSetUp(site);
    for (const url of urls) terminal.print(message("cli.serving", { url }));
    if (options.host === DEFAULT_HOST) terminal.tell(message("cli.loopbackOnly"));
    if (setUpPath) terminal.print(message("cli.setUp", { url: `${urls[0]}${setUpPath}` }));
    await showPreparation(site, terminal, server.ready);
    const { languages, obstacle } = await offeredLanguages(site);
    const names = languages.map(({ name }) => name).join(", ");
    terminal.tell(
      obstacle ? message("program.notOffered", { reason: obstacle }) : message("cli.languages", { names }),
    );
    releaseWhenIdle();
    await stopping;
    await server.stop();
  } finally {
    await site.close();
  }
}

export function register(program: Command): void {
  const command = program
    .command("serve")
    .description("run the site")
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
