import type { RequestHandler } from "express";
import { listen } from "../actions/listening.js";
import type { Site } from "../actions/site.js";
import { queryText } from "./forms.js";
import { Pacing } from "./pacing.js";

const MOST_TOPICS = 8;
/** Proxies drop a connection that stays silent for a minute or so. */
const KEEP_ALIVE_MS = 25_000;

/** Server-sent events that only say "read again"; the page then refetches itself. */
export function liveUpdates(site: Site): RequestHandler {
  let listeners = 0;
  return (request, response) => {
    response.writeHead(200, {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    });
    if (request.method === "HEAD") return void response.end();
    response.write("retry: 2000\n\n");

    listeners++;
    const pacing = new Pacing();
    let pending: NodeJS.Timeout | undefined;
    const notify = (): void => {
      pending ??= setTimeout(
        () => {
          pending = undefined;
          response.write("data: changed\n\n");
        },
        pacing.delay(performance.now(), listeners, Math.random()),
      );
    };

    const topics = queryText(request, "topics").split(",", MOST_TOPICS);
    const since = Number(queryText(request, "since")) || 0;
    const stopListening = listen(site, request.actor, { topics, since }, notify);
    const keepAlive = setInterval(() => response.write(":\n\n"), KEEP_ALIVE_MS);

    response.on("close", () => {
      listeners--;
      stopListening();
      clearInterval(keepAlive);
      clearTimeout(pending);
    });
  };
}
