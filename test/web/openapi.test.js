import { expect, test } from "vitest";
import { openApiDocument } from "../../src/web/api/openapi.js";
import { API_SECTIONS } from "../../src/web/api/routes.js";

const document = openApiDocument(API_SECTIONS);

test("every reference in the OpenAPI document leads somewhere", () => {
  const references = new Set(JSON.stringify(document).match(/(?<="\$ref":")[^"]+/g));
  const follow = (reference) =>
    reference
      .split("/")
      .slice(1)
      .reduce((place, name) => place?.[name], document);
  expect(references.size).toBeGreaterThan(4);
  expect([...references].filter((reference) => !follow(reference))).toEqual([]);
});

test.each([
  ["Assignment", "/courses/{slug}/assignments/{assignment}", "graceMinutes"],
  ["Contest", "/contests/{slug}", "penaltyMinutes"],
  ["Course", "/courses/{slug}", "leaderboard"],
  ["Problem", "/problems/{slug}", "editorialOpen"],
  ["Submission", "/submissions/{id}", "voided"],
])("%s has a named schema, and a change takes its settings", (name, path, setting) => {
  const { get, patch } = document.paths[path];
  const schemaIn = ({ content }) => content["application/json"].schema;
  expect(schemaIn(get.responses[200])).toEqual({ $ref: `#/components/schemas/${name}` });
  expect(document.components.schemas[name].required).toContain(setting);
  expect(Object.keys(schemaIn(patch.requestBody).properties)).toContain(setting);
});
