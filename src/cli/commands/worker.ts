import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { availableParallelism, hostname } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Command, Option } from "commander";
import type { Redis } from "ioredis";
import { Blobs } from "../../blobs/blobs.js";
import { WorkPool } from "../../pool/work-pool.js";
import { JudgeLost } from "../../queue/beats.js";
import { localJudge } from "../../queue/judges.js";
import type { Welcome } from "../../queue/protocol.js";
import { openRedis } from "../../queue/redis.js";
import { Supplies } from "../../queue/supplies.js";
import { VERSION } from "../../resources/paths.js";
import { MIB } from "../../rules/limits.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { workerFolder } from "../cache.js";
import { addLogOptions, type LogOptions, openLog } from "../operating.js";
import { lazyRunner } from "../runner.js";
import { openStores } from "../stores.js";
import { commaList, type Terminal, terminalOf, wholeNumber } from "../terminal.js";

interface Options extends LogOptions {
  readonly redis: string;
  readonly server: string;
  readonly token?: string;
  readonly judges: number;
  readonly name: string;
  readonly languages?: string[];
  readonly cache?: string;
  readonly cacheMib: number;
  readonly wait: number;
}

const RETRY_MS = 500;
const MOST_JUDGES = 1024;

/** A server that is down looks like a wrong address, so it is waited for only so long. */
async function reach(
  supplies: Supplies,
  redis: Redis,
  seconds: number,
  terminal: Terminal,
): Promise<Welcome> {
  const deadline = Date.now() + seconds * 1000;
  if (redis.status !== "ready") {
    await once(redis, "ready", { signal: AbortSignal.timeout(10_000) }).catch((error: Error) => {
      if (/^(WRONGPASS|NOAUTH)/.test(error.message)) throw new Refusal("forbidden", "worker.redisPassword");
    });
  }
  for (let tries = 0; ; tries++) {
    const welcome = await supplies.welcome().catch((error: unknown) => {
      if (!(error instanceof JudgeLost)) throw error;
    });
    if (welcome && welcome.version !== VERSION)
      throw new Refusal("conflict", "worker.otherRelease", { server: welcome.version, worker: VERSION });
    if (welcome?.connected && redis.status === "ready") {
      const [, listeners] = await redis.pubsub("NUMSUB", welcome.prefix);
      if (!listeners) throw new Refusal("conflict", "worker.otherRedis");
      return welcome;
    }
    const obstacle = welcome ? "worker.redisDown" : "worker.serverDown";
    if (Date.now() >= deadline) throw new Refusal("unavailable", obstacle);
    if (tries === 0) terminal.tell(message("worker.waiting", { reason: message(obstacle), seconds }));
    await sleep(RETRY_MS);
  }
}

async function runWorker(options: Options, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  const { server, judges } = options;
  const token = options.token?.trim() ?? "";
  if (!/^https?:\/\/[^@]+$/i.test(server) || !URL.canParse(server))
    throw new Refusal("invalid", "worker.badServerUrl");
  if (!/^[!-~]+$/.test(token)) throw new Refusal("invalid", "worker.badToken");
  if (judges < 1 || judges > MOST_JUDGES)
    throw new Refusal("invalid", "worker.badJudges", { most: MOST_JUDGES });
  const folder = resolve(options.cache ?? workerFolder());
  // It holds secret tests.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { blobsFolder, cacheFolder } = openStores(folder);
  const blobs = new Blobs(blobsFolder);
  const supplies = new Supplies(server, token, blobs);
  const runner = lazyRunner(folder, { slots: judges, only: options.languages });
  const pool = new WorkPool({ blobs, cacheFolder, runner: runner.open });
  const redis = await openRedis(options.redis);
  try {
    const welcome = await reach(supplies, redis, options.wait, terminal);
    const opened = await runner.open();
    const { sandbox } = opened.status;
    if (!sandbox.tier)
      throw new Refusal("unavailable", "program.notOffered", { reason: sandbox.obstacle ?? "" });
    await (options.languages ? opened.prepare() : opened.prepareUsual());
    const languages = opened.status.languages.filter(({ available }) => available);
    const missing = options.languages?.find((wanted) => !languages.some(({ id }) => id === wanted));
    if (missing) throw new Refusal("invalid", "worker.noSuchLanguage", { language: missing });
    const frameworks = await opened.installedFrameworks();
    const { work } = await import("../../queue/worker.js");
    const stop = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
    const name = options.name.slice(0, 100);
    terminal.print(
      message("worker.ready", { name, languages: languages.map(({ id }) => id).join(", ") || "-" }),
    );
    const judge = localJudge({ pool, runner: runner.open });
    const cacheBytes = options.cacheMib * MIB;
    await work(
      {
        name,
        judges,
        languages,
        frameworks,
        cacheBytes,
        welcome,
        redis,
        supplies,
        judge,
        log: openLog(options),
      },
      stop.signal,
    );
  } finally {
    redis.disconnect();
    await runner.close();
    await pool.close();
  }
}

export function register(command: Command): void {
  command
    .addOption(
      new Option("--redis <url>", "the server's Redis or Valkey").env("ASSAY_REDIS").makeOptionMandatory(),
    )
    .addOption(
      new Option("--server <url>", "the site's address").env("ASSAY_SERVER").default("http://127.0.0.1:8080"),
    )
    .addOption(
      new Option("--token <token>", "from `assay token create --worker`, or an admin's").env("ASSAY_TOKEN"),
    )
    .option("--judges <n>", "how many submissions to judge at once", wholeNumber, availableParallelism())
    .option("--name <name>", "what the site calls this worker", hostname())
    .option("--languages <ids>", "take only these, such as c,python3", commaList)
    .option("--cache <dir>", "where fetched files are kept")
    .option("--cache-mib <n>", "how much of them to keep", wholeNumber, 4096)
    .option("--wait <seconds>", "how long to wait at the start for the server and Redis", wholeNumber, 20);
  addLogOptions(command).action(runWorker);
}
