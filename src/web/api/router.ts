import { type ErrorRequestHandler, type Request, type RequestHandler, Router } from "express";
import { accountOfToken } from "../../actions/accounts/tokens.js";
import { discardUpload } from "../../actions/problems/importing/uploads.js";
import type { Site } from "../../actions/site.js";
import { demand } from "../../rules/accounts/access.js";
import { Refusal } from "../../rules/refusal.js";
import { receiveArchive } from "../archive-upload.js";
import { readJson } from "../bodies.js";
import { type Download, sendDownload } from "../downloads.js";
import { describeFailure } from "../errors.js";
import { idParameter } from "../forms.js";
import { Prepared } from "../prepared.js";
import { workerRouter } from "./judging/workers.js";
import { openApiDocument } from "./openapi.js";
import { type Route, tokenOf } from "./route.js";
import { API_ROUTES, API_SECTIONS } from "./routes.js";

function authenticate(site: Site): RequestHandler {
  return (request, _response, next) => {
    const token = tokenOf(request);
    // Cookies count for nothing here, so the API needs no CSRF token.
    request.actor = token ? accountOfToken(site, token) : undefined;
    if (token && !request.actor) throw new Refusal("unauthenticated", "site.error.badToken");
    next();
  };
}

async function replyTo(site: Site, route: Route, request: Request): Promise<unknown> {
  if (route.upload !== "archive") return route.answer(site, request);
  const archive = await receiveArchive(site, request);
  try {
    return await route.answer(site, request, archive);
  } finally {
    await discardUpload(archive);
  }
}

function handlersOf(site: Site, route: Route): RequestHandler[] {
  const admit: RequestHandler = (request, _response, next) => {
    if (route.who !== "anyone") demand(request.actor, route.who);
    // As on the pages, anything but digits names nothing.
    if ("id" in request.params) idParameter(request);
    next();
  };
  const answer: RequestHandler = async (request, response) => {
    const reply = await replyTo(site, route, request);
    if (typeof route.response === "string") await sendDownload(response, reply as Download);
    else if (reply instanceof Prepared) reply.send(response);
    // Parsing drops any field that the schema does not declare, so none can leak by accident.
    else response.status(route.status ?? 200).json(route.response.parse(reply));
  };
  return [admit, ...(route.method !== "get" && route.upload !== "archive" ? readJson : []), answer];
}

export function apiRouter(site: Site): Router {
  const router = Router();
  let document: object | undefined;
  router.get("/openapi.json", (_request, response) => {
    document ??= openApiDocument(API_SECTIONS);
    response.json(document);
  });
  router.use("/worker", workerRouter(site));
  router.use(authenticate(site));
  for (const route of API_ROUTES) router[route.method](route.path, handlersOf(site, route));
  router.use(() => {
    throw new Refusal("not_found", "site.error.noSuchRoute");
  });
  const sendError: ErrorRequestHandler = (error, request, response, next) => {
    if (response.headersSent) return next(error);
    const { code, reason } = describeFailure(site, response, error);
    if (code === "unauthenticated") response.set("WWW-Authenticate", "Bearer");
    response.json({ error: { code, message: request.say(reason) } });
  };
  return router.use(sendError);
}
