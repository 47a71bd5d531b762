import type { Request, Response, Router } from "express";
import { seatIn } from "../../../actions/courses/find.js";
import { problemsFor } from "../../../actions/problems/problem-for.js";
import type { Site } from "../../../actions/site.js";
import { changeList, createList, deleteList, homeOfNewList } from "../../../actions/training/edit.js";
import { editedListJson } from "../../../actions/training/json.js";
import { readList } from "../../../actions/training/progress.js";
import { closestLanguage, LOCALES, type Localized, type Message, message } from "../../../rules/message.js";
import { field, flash, formPage, queryText, type RequestAt } from "../../forms.js";
import { basisOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";
import { descriptionOf, filledForm, type ListForm, postedForm, rearranged, translationsOf } from "./form.js";

const EDIT = "/lists/:list/edit";
const [FEWEST_LINES, MOST_LINES] = [4, 20];

interface FormView {
  readonly form: ListForm;
  readonly unsaved: boolean;
  readonly sections: (ListForm["sections"][number] & {
    number: number;
    lines: number;
    focused: boolean;
    elsewhere: ReturnType<typeof translationsOf>;
  })[];
  readonly choices: { slug: string; title: Localized }[];
}

function formView(site: Site, request: Request, saved: ListForm, courseId: number | null): FormView {
  const form = request.method === "POST" ? postedForm(request) : saved;
  const arranged = rearranged(request, form.sections);
  return {
    form,
    unsaved: arranged !== undefined,
    sections: (arranged ?? form).sections.map((section, index) => ({
      ...section,
      number: index + 1,
      lines: Math.min(Math.max(section.problems.split("\n").length + 1, FEWEST_LINES), MOST_LINES),
      focused: index === arranged?.focus,
      elsewhere: translationsOf(section),
    })),
    choices: problemsFor(site, request.actor).filter(
      (problem) => !problem.archived && (problem.courseId === null || problem.courseId === courseId),
    ),
  };
}

export function listEditPages(router: Router, site: Site): void {
  const showNew = (request: Request, response: Response, error?: Message): void => {
    const { actor, locale } = request;
    const course = queryText(request, "course");
    const courseId = homeOfNewList(site, actor, course);
    const blank = filledForm({ title: {}, about: {}, hidden: false, sections: [] }, locale);
    render(response, "training/new", {
      ...formView(site, request, blank, courseId),
      title: course
        ? message("training.newIn", { course: seatIn(site, actor, course).course.title })
        : message("training.new"),
      error,
      course,
      slug: field(request, "slug"),
    });
  };

  const showEdit = (request: RequestAt<typeof EDIT>, response: Response, error?: Message): void => {
    const { actor, params, locale } = request;
    const saved = editedListJson(site, actor, params.list);
    const followed = readList(site, actor, params.list);
    const languages = [...new Set([...LOCALES, ...Object.keys(saved.title)])];
    const asked = languages.find((tag) => tag === queryText(request, "text"));
    const language = asked ?? closestLanguage(saved.title, locale) ?? locale;
    render(response, "training/edit", {
      ...formView(site, request, filledForm(saved, language), followed.list.courseId),
      title: saved.title,
      error,
      followed,
      hasGrid: true,
      languages: languages.map((tag) => ({
        tag,
        name: LOCALES.some((each) => each === tag) ? message(`site.language.${tag}`) : tag,
      })),
      revision: revisionFor(request, saved.revision, error),
    });
  };

  formPage(router, "/new-list", showNew, async (request, response) => {
    if (field(request, "_arrange")) return void showNew(request, response);
    const slug = await createList(site, request.actor, {
      ...descriptionOf(postedForm(request)),
      slug: field(request, "slug"),
      course: queryText(request, "course"),
    });
    flash(request, message("training.form.saved"));
    return `/lists/${slug}`;
  });

  formPage(router, EDIT, showEdit, (request, response) => {
    if (field(request, "_arrange")) return void showEdit(request, response);
    const { actor, params } = request;
    const description = descriptionOf(postedForm(request), editedListJson(site, actor, params.list));
    changeList(site, actor, params.list, { ...description, ...basisOf(request) });
    flash(request, message("training.form.saved"));
    return `/lists/${params.list}`;
  });

  router.post("/lists/:list/delete", (request, response) => {
    const slug = request.params.list;
    deleteList(site, request.actor, slug);
    flash(request, message("training.audit.deleted", { slug }));
    response.redirect(303, "/lists");
  });
}
