import { Router } from "express";
import { admitWorker, assignmentOf, pathForWorker } from "../../../actions/judging/workers/access.js";
import type { Site } from "../../../actions/site.js";
import { sendDownload } from "../../downloads.js";
import { tokenOf } from "../route.js";

/** Only a worker of the same release calls these, so they are no part of the documented API. */
export function workerRouter(site: Site): Router {
  return Router()
    .use((request, response, next) => {
      response.locals.welcome = admitWorker(site, tokenOf(request) ?? "");
      next();
    })
    .get("/", (_request, response) => void response.json(response.locals.welcome))
    .get(
      "/tasks/:ticket",
      ({ params }, response) => void response.json(assignmentOf(site, params.ticket).assignment),
    )
    .get(
      "/tasks/:ticket/spec",
      ({ params }, response) => void response.json(assignmentOf(site, params.ticket).spec),
    )
    .get("/files/:digest", ({ params: { digest } }, response) =>
      sendDownload(response, { name: digest, path: pathForWorker(site, digest) }),
    );
}
