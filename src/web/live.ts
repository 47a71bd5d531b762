import { performance } from "node:perf_hooks";
import type { RequestHandler, Response } from "express";
import { judgesAreBehind, listen } from "../actions/listening.js";
import type { Site } from "../actions/site.js";
import { queryText } from "./forms.js";
import { Pacing, type Pressure } from "./pacing.js";

const MOST_TOPICS = 64;
const LEAST_GAP_MS = 150;
/** Past this many open pages, each is told the number, and spreads its dearer requests to suit. */
const CROWD = 100;
/** Proxies drop a connection that stays silent for a minute or so. */
const KEEP_ALIVE_MS = 25_000;
const BUSY_SHARE = 0.3;

/** A rush is a queue that grows while the server itself has much to do. */
function pressureOn(site: Site): () => Pressure {
  let before = performance.eventLoopUtilization();
  return () => {
    const { utilization } = performance.eventLoopUtilization(before);
    before = performance.eventLoopUtilization();
    if (!judgesAreBehind(site)) return "free";
    return utilization > BUSY_SHARE ? "rush" : "judging";
  };
}

/** Server-sent events that only say "read again"; the page then refetches itself. */
export function liveUpdates(site: Site, closing: AbortSignal): RequestHandler {
  const pacing = new Pacing(pressureOn(site));
  const streams = new Set<Response>();
  closing.addEventListener("abort", () => {
    for (const stream of streams) stream.destroy();
  });
  return (request, response) => {
    response.writeHead(200, {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    });
    if (request.method === "HEAD") return void response.end();
    response.write("retry: 2000\n\n");

    streams.add(response);
    let sentAt = -Infinity;
    let pending: NodeJS.Timeout | undefined;
    let isPersonal = false;
    const send = (): void => {
      pacing.remove(send);
      sentAt = performance.now();
      isPersonal = false;
      const crowd = streams.size > CROWD ? `event: crowd\ndata: ${streams.size}\n\n` : "";
      response.write(`${crowd}data: changed\n\n`);
    };
    const notify = (isPublic: boolean): void => {
      if (isPublic && pacing.has(send)) return;
      isPersonal ||= !isPublic;
      pending ??= setTimeout(
        () => {
          pending = undefined;
          if (isPersonal) send();
          else pacing.add(send);
        },
        Math.max(0, sentAt + LEAST_GAP_MS - performance.now()),
      );
    };

    const topics = queryText(request, "topics").split(",", MOST_TOPICS);
    const since = Number(queryText(request, "since")) || 0;
    const stopListening = listen(site, request.actor, { topics, since }, notify);
    const keepAlive = setInterval(() => response.write(":\n\n"), KEEP_ALIVE_MS);

    response.on("close", () => {
      streams.delete(response);
      stopListening();
      pacing.remove(send);
      clearInterval(keepAlive);
      clearTimeout(pending);
    });
  };
}
