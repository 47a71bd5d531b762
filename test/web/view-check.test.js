import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { viewFaults } from "../../scripts/views/check.js";
import { loadProgram } from "../../scripts/views/program.js";
import { folderWith } from "../support/folders.js";

const SOURCE = `
  type TemplateDelegate = (model: object) => string;
  declare function templateOf(name: string): TemplateDelegate;
  declare const request: { body: any }, refused: boolean, sealed: object, byName: Record<string, string>;
  declare const rows: ({ id: number; user: { name: string } } | { id: number; team: string })[];
  declare const response: { locals: Record<string, any> };
  class Clock { get now() { return 1; } }

  const VIEW_HELPERS = { points: (score: number) => score, owner: () => ({ name: "" }) };
  response.locals.since = 1;

  function render<Page>(view: string, page: Page) {
    templateOf("layout")({ body: templateOf(view)({ ...response.locals, ...page }) });
  }
  function summary(): object {
    return { total: 1 };
  }
  function show(view: string, more: object) {
    render(view, { title: "", ...more });
  }

  show("page", {
    rows, sealed, byName, points: 1, clock: new Clock(), summary: summary(),
    form: refused ? request.body : { slug: "" }, typed: request.body,
  });
  show("other", { own: 1 });
`;

function programOf(source) {
  const config = { compilerOptions: { strict: true, lib: ["es5"], types: [] } };
  const folder = folderWith({ "tsconfig.json": JSON.stringify(config), "pages.ts": source });
  return loadProgram(join(folder, "tsconfig.json"), folder);
}

function faultsOf(program, templates) {
  const all = Object.entries({ layout: "{{{body}}}", page: "", other: "", ...templates });
  const folder = folderWith(Object.fromEntries(all.map(([name, text]) => [`${name}.hbs`, text])));
  return viewFaults(program, folder).map((fault) => fault.replace(/^[^:]*\//, ""));
}

describe("the check of templates against their models", () => {
  const program = programOf(SOURCE);

  it.each([
    ["{{title}}", "title"],
    ["{{since}}", "since"],
    ["{{summary.total}}", "summary.total"],
    ["{{form.slug}}", "form.slug"],
    ["{{#if title}}{{/if}}", "title"],
    ["{{#if rows}}{{else if since}}{{else}}{{title}}{{/if}}", "title"],
    ["{{#unless rows}}{{title}}{{/unless}}", "title"],
    ["{{points (points summary.total)}}", "summary.total"],
    ["{{points 1 of=title}}", "title"],
    ["{{#each rows}}{{@index}}{{user.name}}{{/each}}", "user.name"],
    ["{{#each rows}}{{team}}{{/each}}", "team"],
    ["{{#each rows as |row|}}{{row.id}}{{/each}}", "row.id"],
    ["{{#each rows}}{{#if id}}{{../title}}{{/if}}{{/each}}", "title"],
    ["{{#each rows}}{{else}}{{title}}{{/each}}", "title"],
    ["{{#with summary}}{{@root.title}}{{/with}}", "@root.title"],
    ["{{#with (owner)}}{{name}}{{/with}}", "name"],
    ['{{lookup (lookup rows 0) "id"}}', "id"],
    ['{{#*inline "part"}}{{total}}{{/inline}}{{> part summary}}', "total"],
  ])("passes %s until %s is renamed", (page, path) => {
    expect(faultsOf(program, { page })).toEqual([]);
    expect(faultsOf(program, { page: `\n${page.replace(path, `${path}Old`)}` })).toEqual([
      `page.hbs:2: the model has no ${path}Old (in page)`,
    ]);
  });

  it.each([
    ["{{own}}", "the model has no own"],
    ["{{#each rows}}{{title}}{{/each}}", "the model has no title"],
    ["{{clock.now}}", "the model has no clock.now"],
    ["{{sealed.id}}", "no type says whether there is sealed.id"],
    ["{{byName.id}}", "no type says whether there is byName.id"],
    ['<input name="code" value="{{typed.code}}">{{typed.name}}', "the form sends no typed.name"],
    ["{{points}}", "the helper points hides the field of that name"],
    ["{{@index}}", "@index means nothing here"],
    ["{{#rows}}{{/rows}}", "#rows cannot be checked"],
    ["{{> absent}}", "there is no partial absent"],
  ])("refuses %s", (page, words) => {
    expect(faultsOf(program, { page })).toEqual([`page.hbs:1: ${words} (in page)`]);
  });

  it("checks the layout, and a partial with each page that holds it", () => {
    const templates = {
      page: "{{> part given=1}}",
      other: "{{> part}}",
      "partials/part": "{{title}}{{given}}",
    };
    expect(faultsOf(program, { ...templates, layout: "{{content}}" })).toEqual([
      "layout.hbs:1: the model has no content (in layout)",
      "part.hbs:1: the model has no given (in other)",
    ]);
  });

  it("lets some models lack an optional field, but not all", () => {
    const withPart = (part) => faultsOf(program, { page: "{{> part}}", other: "{{> part}}", part });
    expect(withPart("{{! Optional: own }}{{#if own}}{{own}}{{/if}}")).toEqual([]);
    expect(withPart("{{! Optional: own }}{{#if own}}{{rows}}{{/if}}")).toEqual([
      "part.hbs:1: the model has no rows (in other)",
    ]);
    expect(withPart("{{! Optional: gone }}{{gone}}")).toEqual(["part.hbs:1: no model has the optional gone"]);
  });

  it("refuses a view that it cannot follow, and a template that nothing renders", () => {
    const strays = programOf(`render(String(1), {});\nrender("absent", {});${SOURCE}`);
    expect(faultsOf(strays, { spare: "" })).toEqual([
      "pages.ts:1: a view's name must be a literal",
      "pages.ts:2: there is no view absent",
      "spare.hbs:1: nothing renders this template",
    ]);
  });
});
