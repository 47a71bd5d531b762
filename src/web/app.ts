import { dirname } from "node:path";
import compression from "compression";
import express, { type ErrorRequestHandler, type Express } from "express";
import helmet from "helmet";
import type { Site } from "../actions/site.js";
import { dependencyFile, shipped } from "../resources/paths.js";
import { apiRouter } from "./api/router.js";
import { limitArrival } from "./archive-upload.js";
import { describeFailure } from "./errors.js";
import { chooseLanguage } from "./language.js";
import { liveUpdates } from "./live.js";
import { startMetrics } from "./metrics.js";
import { pageRouter } from "./pages/router.js";
import { PreparedBodies } from "./prepared.js";
import { observeRequests } from "./requests.js";
import { sessions } from "./sessions.js";
import { loadViews } from "./views.js";

const VIEWS = loadViews();

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // KaTeX places the parts of a formula with style attributes.
      styleSrcAttr: ["'unsafe-inline'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // A classroom is served over plain HTTP, where these two only fill the browser's console with warnings.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
});

export interface AppOptions {
  /** Express's setting: the proxies' addresses, or how many there are. */
  readonly trustProxy?: number | string | readonly string[];
  readonly metricsToken?: string;
}

/** Express's own handler would show the stack. */
function failPlainly(site: Site): ErrorRequestHandler {
  return (error, _request, response, next) => {
    if (response.headersSent) return next(error);
    response.type("text").send(describeFailure(site, response, error).code);
  };
}

interface Lifecycle {
  isReady(): boolean;
  /** Called before each page or API route. */
  catchUp(): void;
  /** Ends the live updates, which would never end by themselves. */
  readonly closing: AbortSignal;
}

export function createApp(
  site: Site,
  { isReady, catchUp, closing }: Lifecycle,
  { trustProxy, metricsToken }: AppOptions = {},
): Express {
  const app = express();
  app.locals.views = VIEWS;
  app.locals.log = site.log;
  app.locals.bodies = new PreparedBodies();
  app.set("etag", false);
  app.set("trust proxy", trustProxy ?? false);
  const metrics = startMetrics(site, metricsToken);
  site.meters.on("judged", (lane, verdict, ms) => site.log.info({ lane, verdict, ms }, "judged"));
  app.use(observeRequests(site, metrics.observe), securityHeaders, limitArrival);
  app.get("/healthz", (_request, response) => {
    response.sendStatus(isReady() ? 200 : 503);
  });
  app.get("/events", sessions(site), liveUpdates(site, closing));
  app.use(compression());
  app.get("/metrics", metrics.scrape);
  app.use(
    "/assets/katex",
    express.static(dirname(dependencyFile("katex/dist/katex.min.css")), { maxAge: "1d" }),
  );
  app.use("/assets", express.static(shipped("dist", "public")), express.static(shipped("views", "images")));
  app.use(chooseLanguage(), (_request, response, next) => {
    // School computers are shared: nothing personal may stay in the browser's cache.
    response.set("Cache-Control", "no-store");
    catchUp();
    next();
  });
  app.use("/api/v1", apiRouter(site));
  app.use(pageRouter(site));
  return app.use(failPlainly(site));
}
