import { readFileSync } from "node:fs";
import type { Request, Router } from "express";
import { parse } from "yaml";
import { ANSWER_CHOICES } from "../../../../actions/problems/authoring/answers.js";
import { type EditedProblem, readDraft } from "../../../../actions/problems/authoring/draft.js";
import { pathOf } from "../../../../actions/problems/authoring/path.js";
import {
  CONVENTIONS,
  DEFAULT_SIZE,
  type ProgramKey,
} from "../../../../actions/problems/authoring/place-program.js";
import { readProgram, removeProgram, saveProgram } from "../../../../actions/problems/authoring/programs.js";
import { languagesFor, mainOf, type SentSource } from "../../../../actions/problems/authoring/source.js";
import { languageTableOf } from "../../../../actions/problems/install-packages.js";
import type { Site } from "../../../../actions/site.js";
import { madeStarter } from "../../../../judge/starters.js";
import { CTD } from "../../../../patterns/ctd/program.js";
import { shipped } from "../../../../resources/paths.js";
import { type Message, message } from "../../../../rules/message.js";
import { editorPlanOf } from "../../../../rules/problems/authoring/editor.js";
import {
  authorProgramsOf,
  PROGRAM_ROLES,
  programsOf,
} from "../../../../rules/problems/authoring/programs.js";
import { baseOf } from "../../../../rules/problems/dialects.js";
import type { ModuleInfo } from "../../../../rules/problems/problem.js";
import { uploadedFiles } from "../../../bodies.js";
import { field, fieldList, fields, oneOf, queryText } from "../../../forms.js";
import { revisionFor } from "../../../revisions.js";
import { editorPage, editPath, numberField } from "./editor.js";

const MANY = ["generator", "validator", "solution"];
const WITH_ARGUMENTS = ["validator", "checker", "interactor"];
const FIRST_LANGUAGE = "python3";

/** By role or `role convention`, then by language. */
function starters(): Record<string, Record<string, string> | undefined> {
  return parse(readFileSync(shipped("views", "problems", "authoring", "starters.yaml"), "utf8"));
}

function keyOf(request: Request): ProgramKey {
  const name = queryText(request, "name") || field(request, "name").trim();
  return { role: oneOf(PROGRAM_ROLES, String(request.params.role)), name };
}

function sourceIn(request: Request): SentSource {
  return {
    ...fields(request, "language", "source"),
    files: uploadedFiles(request),
    remove: fieldList(request, "remove"),
  };
}

function sizeIn(request: Request, { spec }: EditedProblem): ModuleInfo["size"] {
  const { meaning } = authorProgramsOf(spec).size ?? DEFAULT_SIZE;
  const typed = field(request, "meaning").trim();
  return {
    meaning: !typed || typed === request.say(meaning) ? meaning : typed,
    min: numberField(request, "min"),
    max: numberField(request, "max"),
  };
}

async function programData(
  site: Site,
  request: Request,
  draft: EditedProblem,
  error?: Message,
): Promise<object> {
  const { role } = keyOf(request);
  const name = queryText(request, "name");
  const { entry, source, revision } = await readProgram(site, request.actor, draft.problem.slug, {
    role,
    name,
  });
  const { languages, obstacle } = await languagesFor(site, role);
  const written = starters();
  const conventions = [...new Set([...CONVENTIONS[role], ...(entry?.convention ? [entry.convention] : [])])];
  const startersIn = (language: (typeof languages)[number]): Record<string, string> =>
    Object.fromEntries(
      ["", ...conventions].map((convention) => [
        convention,
        written[`${role} ${convention}`.trim()]?.[baseOf(language.id)] ??
          madeStarter(draft.spec, language) ??
          language.starter,
      ]),
    );
  const usual = programsOf(draft)[0]?.program.language ?? FIRST_LANGUAGE;
  const first = languages.find(({ id }) => id === usual) ?? languages[0];
  const { size = DEFAULT_SIZE } = authorProgramsOf(draft.spec);
  const convention = entry?.convention ?? conventions[0] ?? "";
  const sent = error && (await mainOf(site, sourceIn(request), role));
  const form = sent
    ? { ...request.body, language: sent.language, source: sent.source.toString() }
    : {
        ...size,
        meaning: request.say(size.meaning),
        name: role === "generator" && !draft.spec.module?.generators.length ? "random" : "",
        language: entry?.program.language ?? first?.id,
        source: source ?? (first && startersIn(first)[convention]),
        convention,
        args: entry?.args?.join(" "),
        answers: ANSWER_CHOICES[0],
      };
  return {
    role,
    entry,
    name,
    form,
    obstacle,
    stored: source,
    revision: revisionFor(request, revision, error),
    languages: languages.map((language) => ({
      ...language,
      extension: language.extensions[0],
      starters: startersIn(language),
    })),
    conventions: conventions.map((id) => ({
      id,
      label: CONVENTIONS[role].some((known) => known === id) ? message(`edit.convention.${role}.${id}`) : id,
    })),
    named: !entry && (role === "generator" || role === "solution"),
    takesArguments: WITH_ARGUMENTS.includes(role),
    answerChoices: role === "solver" && draft.current.tests.length > 0 && ANSWER_CHOICES,
    solverFileName: role === "solver" && authorProgramsOf(draft.spec).solverFileName,
    files: Object.keys(entry?.program.files ?? {})
      .filter((file) => file !== entry?.program.main)
      .map((file) => ({ name: file, removing: fieldList(request, "remove").includes(file) })),
    lostFiles: sent && sent.beside.length > 0,
  };
}

export function programEditorPages(router: Router, site: Site): void {
  editorPage(router, site, {
    path: "programs",
    section: "programs",
    view: "problems/authoring/programs",
    async data(_request, draft) {
      const names = new Map([...(await languageTableOf(site)), CTD].map(({ id, name }) => [id, name]));
      const entries = programsOf(draft).map((entry) => ({
        ...entry,
        language: names.get(entry.program.language) ?? entry.program.language,
      }));
      return {
        hasInputs: !draft.spec.unitTests && !draft.spec.functions,
        typed: draft.spec.module && !draft.spec.module.programs,
        roles: editorPlanOf(draft.spec).roles.map((role) => {
          const own = entries.filter((entry) => entry.role === role);
          return { role, entries: own, open: own.length === 0 || MANY.includes(role) };
        }),
      };
    },
  });

  editorPage(router, site, {
    path: "programs/:role",
    section: "programs",
    view: "problems/authoring/program",
    data: (request, draft, error) => programData(site, request, draft, error),
    async save(request, slug) {
      const { actor } = request;
      const draft = readDraft(site, actor, slug);
      const key = { ...keyOf(request), revision: field(request, "revision") };
      if (field(request, "do") === "remove")
        return { notes: [message("edit.program.removed"), ...(await removeProgram(site, actor, slug, key))] };
      const notes = await saveProgram(site, actor, slug, {
        ...key,
        ...sourceIn(request),
        convention: field(request, "convention") || undefined,
        args: field(request, "args").split(/\s+/).filter(Boolean),
        size: key.role === "generator" ? sizeIn(request, draft) : undefined,
        answers: ANSWER_CHOICES.find((choice) => choice === field(request, "answers")),
      });
      const next = key.role === "solver" && pathOf(draft) ? editPath(slug, "pattern") : undefined;
      return { notes: [message("edit.program.saved"), ...notes], next };
    },
  });
}
