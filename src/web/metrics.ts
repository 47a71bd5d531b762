import { createHash, timingSafeEqual } from "node:crypto";
import { performance } from "node:perf_hooks";
import type { RequestHandler } from "express";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { accountOfToken } from "../actions/accounts/tokens.js";
import { readOperations } from "../actions/operations/overview.js";
import type { Site } from "../actions/site.js";
import type { Operations } from "../resources/operations-json.js";
import { OPERATOR } from "../rules/accounts/access.js";
import type { RequestObserver } from "./requests.js";

const JOB_BUCKETS = [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900];
const REQUEST_BUCKETS = [0.005, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 5];

/** Made anew for each scrape, so that a worker that has left leaves no figure behind. */
function readings({ lanes, unserved, local, redis, workers, disk }: Operations): Registry {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name, help, labelNames, registers });
  const count = (name: string, help: string, value: number): void =>
    new Counter({ name, help, registers }).inc(value);

  const waiting = gauge("assay_queue_waiting", "Jobs that wait for a judge.", "lane");
  const running = gauge("assay_queue_running", "Jobs that a judge holds.", "lane");
  const oldest = gauge("assay_queue_oldest_wait_seconds", "Age of the oldest waiting job.", "lane");
  for (const { lane, ...depth } of lanes) {
    waiting.set({ lane }, depth.waiting);
    running.set({ lane }, depth.running);
    oldest.set({ lane }, depth.oldestWaitMs / 1000);
  }
  const stuck = gauge("assay_queue_unserved", "Jobs in a language that no judge has.", "language");
  for (const { language, waiting: jobs } of unserved) stuck.set({ language }, jobs);

  gauge("assay_workers", "Workers that are connected.").set(workers.length);
  if (redis !== "unused") gauge("assay_redis_up", "1 while Redis answers.").set(Number(redis === "up"));
  const judges = gauge("assay_judges", "Programs that can be judged at once.", "where");
  const busy = gauge("assay_judges_busy", "Judges that are at work.", "where");
  for (const [where, machines] of Object.entries({ local: [local], workers })) {
    for (const machine of machines) {
      judges.inc({ where }, machine.judges);
      busy.inc({ where }, machine.busy);
    }
  }

  gauge("assay_disk_free_bytes", "Free on the data folder's disk.").set(disk.freeBytes);
  gauge("assay_disk_size_bytes", "Size of the data folder's disk.").set(disk.totalBytes);
  gauge("assay_database_bytes", "The database with its journal.").set(disk.databaseBytes);
  if (disk.stored) {
    gauge("assay_stored_files", "Tests, sources and answers.").set(disk.stored.files);
    gauge("assay_stored_bytes", "Size of the stored files.").set(disk.stored.bytes);
  }

  const { rss, heapUsed } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  gauge("process_resident_memory_bytes", "Resident memory.").set(rss);
  gauge("nodejs_heap_size_used_bytes", "The main thread's heap in use.").set(heapUsed);
  gauge("process_start_time_seconds", "When the server started.").set(performance.timeOrigin / 1000);
  count("process_cpu_seconds_total", "CPU time, without that of judged programs.", (user + system) / 1e6);
  const { active } = performance.eventLoopUtilization();
  count("assay_event_loop_busy_seconds_total", "Time that the event loop was not idle.", active / 1000);
  return registry;
}

function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

/** `scrape` answers to `token` or an admin's API token. */
export function startMetrics(
  site: Site,
  token?: string,
): { observe: RequestObserver; scrape: RequestHandler } {
  const registry = new Registry();
  const registers = [registry];
  const histogram = (name: string, help: string, buckets: number[], ...labelNames: string[]): Histogram =>
    new Histogram({ name, help, buckets, labelNames, registers });
  const waits = histogram("assay_job_wait_seconds", "From queued to taken.", JOB_BUCKETS, "lane");
  const judgings = histogram("assay_job_judging_seconds", "From taken to stored.", JOB_BUCKETS, "lane");
  const requests = histogram(
    "assay_http_request_seconds",
    "Time to answer a request.",
    REQUEST_BUCKETS,
    "method",
    "route",
    "status",
  );
  const verdicts = new Counter({
    name: "assay_verdicts_total",
    help: "Results stored.",
    labelNames: ["lane", "verdict"],
    registers,
  });
  site.meters.on("claimed", (lane, ms) => waits.observe({ lane }, ms / 1000));
  site.meters.on("judged", (lane, verdict, ms) => {
    judgings.observe({ lane }, ms / 1000);
    verdicts.inc({ lane, verdict });
  });

  return {
    observe: (labels, seconds) => requests.observe(labels, seconds),
    async scrape(request, response): Promise<void> {
      const given = request.get("Authorization")?.match(/^bearer\s+(.+)$/i)?.[1] ?? "";
      response.set("Cache-Control", "no-store");
      if (!token || !isSameSecret(given, token)) {
        const account = accountOfToken(site, given);
        if (!account) return void response.set("WWW-Authenticate", "Bearer").sendStatus(401);
        if (account.role !== "admin") return void response.sendStatus(403);
      }
      const all = Registry.merge([registry, readings(await readOperations(site, OPERATOR))]);
      response.type(all.contentType).send(await all.metrics());
    },
  };
}
