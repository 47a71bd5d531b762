import type { Request, Router } from "express";
import { offeredLibraries } from "../../../../actions/judging/libraries.js";
import { saveRules } from "../../../../actions/problems/authoring/rules.js";
import { revisionOf } from "../../../../actions/revisions.js";
import type { Site } from "../../../../actions/site.js";
import { ownBreaches } from "../../../../packages/own-breaches.js";
import { message } from "../../../../rules/message.js";
import { type RuleSettings, rulesOf } from "../../../../rules/problems/authoring/rules.js";
import { kindOf } from "../../../../rules/problems/kinds/index.js";
import { CONSTRUCTS, namesIn, STANCES } from "../../../../rules/problems/source-rules.js";
import { field, fieldList } from "../../../forms.js";
import { revisionFor } from "../../../revisions.js";
import { editorPage } from "./editor.js";

const NAMED = ["calls", "imports"] as const;

function typedRules(request: Request): RuleSettings {
  const stances = STANCES.map((stance) => [
    stance,
    {
      ...Object.fromEntries(
        NAMED.map((feature) => [feature, namesIn(field(request, `${stance}-${feature}`))]),
      ),
      constructs: CONSTRUCTS.filter((construct) => field(request, construct) === stance),
    },
  ]);
  return {
    sourceRules: Object.fromEntries(stances),
    libraries: fieldList(request, "libraries"),
    ignorePrompts: field(request, "ignorePrompts") !== "",
  };
}

export function rulesPage(router: Router, site: Site): void {
  editorPage(router, site, {
    path: "rules",
    section: "rules",
    view: "problems/authoring/rules",
    async data(request, draft, error) {
      const stored = rulesOf(draft.spec);
      const { sourceRules, libraries, ignorePrompts } = error ? typedRules(request) : stored;
      const offered = await offeredLibraries(site);
      const absent = stored.libraries.filter((kept) => !offered.some(({ name }) => name === kept));
      return {
        lists: NAMED.map((feature) => ({
          feature,
          fields: STANCES.map((stance) => {
            const name = `${stance}-${feature}`;
            return {
              stance,
              name,
              value: error ? field(request, name) : sourceRules[stance]?.[feature]?.join(", "),
            };
          }),
        })),
        constructs: CONSTRUCTS.map((name) => ({
          name,
          chosen: STANCES.find((stance) => sourceRules[stance]?.constructs?.includes(name)) ?? "free",
        })),
        stances: ["free", ...STANCES],
        libraries: [
          ...offered.map(({ name, version }) => ({ name, version, absent: false })),
          ...absent.map((name) => ({ name, version: undefined, absent: true })),
        ].map((library) => ({ ...library, ticked: libraries.includes(library.name) })),
        ignorePrompts,
        hasPrompts:
          (!draft.spec.functions && kindOf(draft.spec).judgesOutputs) || kindOf(draft.spec).dialogue,
        breaches: await ownBreaches(draft, site.pool),
        revision: revisionFor(request, revisionOf(stored), error),
      };
    },
    async save(request, slug) {
      const notes = await saveRules(site, request.actor, slug, {
        ...typedRules(request),
        revision: field(request, "revision"),
      });
      // The page itself says which solutions break a rule.
      return {
        notes: [message("edit.saved"), ...notes.filter(({ key }) => !key.startsWith("sourceRule.own"))],
      };
    },
  });
}
