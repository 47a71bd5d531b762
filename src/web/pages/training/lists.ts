import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { changeList } from "../../../actions/training/edit.js";
import { mayReadGrid } from "../../../actions/training/grid.js";
import { readList, readLists } from "../../../actions/training/progress.js";
import { groupedBy } from "../../../rules/lists.js";
import { type Localized, message } from "../../../rules/message.js";
import { postedNumber } from "../../forms.js";
import { renderMarkdown } from "../../markdown.js";
import { render } from "../../views.js";

export function listPages(router: Router, site: Site): void {
  router.get("/lists", ({ actor }, response) => {
    const groups = groupedBy(readLists(site, actor), ({ list }) => list.courseId);
    render(response, "training/index", {
      title: message("training.title"),
      groups: [...groups.values()].map((lists) => ({ course: lists[0]?.course, lists })),
    });
  });

  router.get("/lists/:list", ({ actor, params, say }, response) => {
    const followed = readList(site, actor, params.list);
    let formulas = false;
    const html = (text: Localized): string => {
      const rendered = say(text) && renderMarkdown(say(text), "/problems", site.caches.html);
      formulas ||= rendered.includes("katex");
      return rendered;
    };
    const about = html(followed.list.about);
    const steps = followed.sections.flatMap((section) => section.steps);
    let number = 0;
    const sections = followed.sections.map((section) => ({
      ...section,
      about: html(section.about),
      steps: section.steps.map((step) => ({
        ...step,
        number: ++number,
        note: html(step.note),
        isNext: actor !== undefined && !followed.coaches && step === followed.next,
      })),
    }));
    render(response, "training/list", {
      title: followed.list.title,
      followed,
      hasGrid: mayReadGrid(site, actor, followed),
      about,
      sections,
      formulas,
      unseen: followed.coaches ? steps.filter(({ state }) => state !== "published").length : 0,
    });
  });

  router.post("/lists/:list/move", (request, response) => {
    changeList(site, request.actor, request.params.list, {
      position: postedNumber(request, "position") || 1,
    });
    response.redirect(303, "/lists");
  });
}
