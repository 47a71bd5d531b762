import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { VIEW_HELPERS } from "../../src/web/view-helpers.js";

const conditions = Handlebars.compile("{{not list}} {{and list true}} {{or list false}}");

test.each([
  [[], "true false false"],
  [[0], "false true true"],
])("a condition takes the list %j as {{#if}} does", (list, shown) => {
  expect(conditions({ list }, { helpers: VIEW_HELPERS, data: {} })).toBe(shown);
});
