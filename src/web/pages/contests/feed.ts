import type { Request, Response, Router } from "express";
import { exportFeed } from "../../../actions/contests/feed-export.js";
import { importFeed, summaryOfFeed } from "../../../actions/contests/feed-import.js";
import { visitContest } from "../../../actions/contests/find.js";
import { discardUpload } from "../../../actions/problems/importing/uploads.js";
import type { Site } from "../../../actions/site.js";
import { demand } from "../../../rules/accounts/access.js";
import { FEED_LIMITS } from "../../../rules/contests/record.js";
import { type Message, message } from "../../../rules/message.js";
import { receiveArchive } from "../../archive-upload.js";
import { csrf } from "../../csrf.js";
import { downloadPage } from "../../downloads.js";
import { field, flash, formAction } from "../../forms.js";
import { confirmationOf } from "../../revisions.js";
import { render } from "../../views.js";

function showImport(site: Site, request: Request, response: Response, error?: Message): void {
  demand(request.actor, "instructor");
  render(response, "contests/import", {
    title: message("feed.import.title"),
    error,
    slug: field(request, "slug"),
    mostBytes: Math.min(FEED_LIMITS.bytes, site.imports.limits.archiveBytes),
  });
}

/** Goes before the usual reading of forms, which keeps uploads in memory. */
export function feedUploadPage(router: Router, site: Site): void {
  formAction(router, "/import/contest", showImport.bind(null, site), async (request) => {
    const upload = await receiveArchive(site, request, csrf.isRequestValid);
    try {
      const report = await importFeed(site, request.actor, {
        feed: upload.path,
        slug: field(request, "slug"),
        ...confirmationOf(request),
      });
      flash(request, summaryOfFeed(report), ...report.notes);
      return `/contests/${report.slug}/standings`;
    } finally {
      await discardUpload(upload);
    }
  });
}

export function feedPages(router: Router, site: Site): void {
  router.get("/import/contest", (request, response) => showImport(site, request, response));

  router.get("/contests/:slug/export", async ({ actor, locale, params: { slug } }, response) => {
    const { warnings } = await exportFeed(site, actor, slug, locale);
    const visit = visitContest(site, actor, slug);
    render(response, "contests/export", { title: visit.contest.title, visit, warnings });
  });

  downloadPage(router, "/contests/:slug/event-feed", ({ actor, locale, params }) =>
    exportFeed(site, actor, params.slug, locale),
  );
}
