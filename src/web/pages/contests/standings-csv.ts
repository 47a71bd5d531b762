import type { Router } from "express";
import { standingsCsv } from "../../../actions/contests/standings-csv.js";
import type { Site } from "../../../actions/site.js";
import { queryText } from "../../forms.js";

export function standingsCsvPage(router: Router, site: Site): void {
  router.get("/contests/:slug/standings.csv", async (request, response) => {
    const { slug } = request.params;
    const asPublic = queryText(request, "view") === "public";
    const realNames = queryText(request, "realNames") === "true";
    const csv = await standingsCsv(site, request.actor, slug, { asPublic, realNames });
    response.attachment(`${slug}-standings.csv`).send(csv);
  });
}
