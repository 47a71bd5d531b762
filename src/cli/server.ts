import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { followClock, publishOutsideWrite } from "../actions/contests/changed.js";
import { startJudging } from "../actions/judging/judging.js";
import { startTidying } from "../actions/operations/tidying/schedule.js";
import { planFirstSteps } from "../actions/problems/first-steps.js";
import { installPackages } from "../actions/problems/install-packages.js";
import { startStudying } from "../actions/problems/study/backlog.js";
import type { Site } from "../actions/site.js";
import { removeAbandoned } from "../files/temporary.js";
import { holdFolder } from "../store/operations/folder-lock.js";
import { type AppOptions, createApp } from "../web/app.js";
import { ARCHIVE_ARRIVAL_MS } from "../web/archive-upload.js";

const POLL_MS = 500;
/** Node accepts one connection per turn of its loop, so a crowd that reconnects would hold up everyone else. */
const KEEP_ALIVE_MS = 75_000;

export interface ServerOptions extends AppOptions {
  readonly redis?: string;
  /** Tidied along with the data folder. */
  readonly userCache?: string;
  /** Adds the list for beginners, once the site is ready. */
  readonly firstSteps?: boolean;
  readonly host: string;
  readonly port: number;
}

export interface RunningServer {
  readonly port: number;
  /** Settles once packages are built and languages tested. Pages are served meanwhile, with the progress. */
  readonly ready: Promise<void>;
  /** Settles later, once the list for beginners is there too, or cannot be. */
  readonly stocked: Promise<void>;
  /** Settles once the jobs that students wait for and the requests under way have ended. Call `stop` next. */
  drain(): Promise<void>;
  stop(): Promise<void>;
}

/** Open pages also follow the contests' clocks, and what commands change from another process. */
function watch(site: Site, catchUp: () => void): NodeJS.Timeout {
  let seen = site.db.outsideWrites();
  return setInterval(() => {
    try {
      catchUp();
      const latest = site.db.outsideWrites();
      if (latest !== seen) publishOutsideWrite(site);
      seen = latest;
    } catch (error) {
      site.log.error({ err: error }, "following changes failed");
    }
  }, POLL_MS);
}

/** Settles once the requests under way have been answered. */
async function closeGently(server: Server): Promise<void> {
  // `close` ends only the connections that are idle at that moment.
  const sweeping = setInterval(() => server.closeIdleConnections(), 50).unref();
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweeping);
}

async function start(site: Site, options: ServerOptions): Promise<RunningServer> {
  const { host, port } = options;
  const runner = await site.runner();
  const closing = new AbortController();
  let isPrepared = false;
  let isDraining = false;
  const isReady = (): boolean => isPrepared && !isDraining;
  const catchUp = followClock(site);
  const server = createApp(site, { isReady, catchUp, closing: closing.signal }, options).listen(port, host);
  server.requestTimeout = ARCHIVE_ARRIVAL_MS;
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server, "listening");
  const judging = await startJudging(site, options.redis).catch((error: unknown) => {
    server.close();
    throw error;
  });
  const stopTidying = startTidying(site, options.userCache);
  const watcher = watch(site, catchUp);
  const addFirstSteps = options.firstSteps ? planFirstSteps(site) : undefined;
  const sweeps = [site.imports.sweep(), removeAbandoned()];
  const ready = Promise.all([installPackages(site), runner.prepareUsual(), ...sweeps]).then(() => {
    isPrepared = true;
  });
  const stopStudying = startStudying(site, ready);
  const stopping = new AbortController();
  let stocking: Promise<void> | undefined;
  const stocked = ready
    .then(() => {
      if (!stopping.signal.aborted) stocking = addFirstSteps?.(stopping.signal);
      return stocking;
    })
    .catch((error: unknown) => {
      if (!stopping.signal.aborted) site.log.error({ err: error }, "adding the first steps failed");
    });
  return {
    port: (server.address() as AddressInfo).port,
    ready,
    stocked,
    async drain(): Promise<void> {
      isDraining = true;
      // The port stays open meanwhile, since workers fetch their files from it.
      await judging.drain();
      closing.abort();
      await closeGently(server);
    },
    async stop(): Promise<void> {
      clearInterval(watcher);
      stopStudying();
      stopping.abort();
      server.close();
      server.closeAllConnections();
      await Promise.all([judging.stop(), stopTidying(), stocking && stocked]);
    },
  };
}

/** Refuses a data folder that another server holds. */
export async function startServer(site: Site, options: ServerOptions): Promise<RunningServer> {
  const release = holdFolder(site.dataFolder);
  try {
    const server = await start(site, options);
    return { ...server, stop: () => server.stop().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
