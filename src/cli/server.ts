import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { followClock, publishOutsideWrite } from "../actions/contests/changed.js";
import { installPackages } from "../actions/install-packages.js";
import { startJudging } from "../actions/judging.js";
import type { Site } from "../actions/site.js";
import { startTidying } from "../actions/tidying/schedule.js";
import { type AppOptions, createApp } from "../web/app.js";
import { ARCHIVE_ARRIVAL_MS } from "../web/archive-upload.js";

const POLL_MS = 500;

export interface ServerOptions extends AppOptions {
  readonly redis?: string;
  readonly host: string;
  readonly port: number;
}

export interface RunningServer {
  readonly port: number;
  /** Settles once packages are built and languages tested. Pages are served meanwhile, with the progress. */
  readonly ready: Promise<void>;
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

export async function startServer(site: Site, options: ServerOptions): Promise<RunningServer> {
  const { host, port } = options;
  const runner = await site.runner();
  let isReady = false;
  const catchUp = followClock(site);
  const server = createApp(site, () => isReady, catchUp, options).listen(port, host);
  server.requestTimeout = ARCHIVE_ARRIVAL_MS;
  await once(server, "listening");
  const judging = await startJudging(site, options.redis);
  const stopTidying = startTidying(site);
  const watcher = watch(site, catchUp);
  const ready = Promise.all([installPackages(site), runner.prepare(), site.imports.sweep()]).then(() => {
    isReady = true;
  });
  return {
    port: (server.address() as AddressInfo).port,
    ready,
    async stop(): Promise<void> {
      clearInterval(watcher);
      server.close();
      server.closeAllConnections();
      await Promise.all([judging.stop(), stopTidying()]);
      await ready;
    },
  };
}
