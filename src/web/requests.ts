import type { Request, RequestHandler } from "express";
import type { Site } from "../actions/site.js";

export type RequestObserver = (
  labels: { method: string; route: string; status: number },
  seconds: number,
) => void;

const ROUTINE = ["/assets", "/healthz", "/metrics", "/problems/:slug/drafts/sync"];

/** One of a fixed set, whatever was asked for. */
function patternOf({ route, originalUrl }: Request): string {
  if (!route) return originalUrl.startsWith("/assets/") ? "/assets" : "unmatched";
  return `${/^\/api\/v1\//i.test(originalUrl) ? "/api/v1" : ""}${route.path}`;
}

/** Times and logs each request. Codes travel in addresses, so of those only the pattern and an id are kept. */
export function observeRequests({ log }: Site, observe: RequestObserver): RequestHandler {
  return (request, response, next) => {
    const startedAt = performance.now();
    const address = log.isLevelEnabled("info") ? request.ip : undefined;
    response.on("finish", () => {
      const ms = performance.now() - startedAt;
      const labels = { method: request.method, route: patternOf(request), status: response.statusCode };
      observe(labels, ms / 1000);
      const isRoutine = ROUTINE.includes(labels.route) && labels.status < 400;
      const id = Number(request.params?.id) || undefined;
      log[isRoutine ? "debug" : "info"](
        { ...labels, id, ms: Math.round(ms), address, user: request.actor?.id },
        "request",
      );
    });
    next();
  };
}
