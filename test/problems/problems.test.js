import { cpSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { installPackages } from "../../src/actions/problems/install-packages.js";
import { LIMITS } from "../../src/rules/limits.js";
import { renderMarkdown } from "../../src/web/markdown.js";
import { folderWith } from "../support/folders.js";
import { answer, FIXTURE_PROBLEMS, serve } from "../support/site.js";

let served;

beforeAll(async () => {
  served = await serve();
});

const slugsFor = async (client, query = "") =>
  (await client.api("GET", `/problems${query}`)).body.problems.map(({ slug }) => slug);

describe("the problem list", () => {
  it("filters by words in any language, by tag and by the reader's status", async () => {
    const student = await served.account();
    await answer(student);
    expect(await slugsFor(student, "?search=兩數")).toEqual(["sum"]);
    expect(await slugsFor(student, "?search=ECHO+plain")).toEqual(["plain"]);
    expect(await slugsFor(student, "?tag=arithmetic")).toEqual(["sum"]);
    expect(await slugsFor(student, "?progress=untried")).toEqual(["plain"]);
    expect((await student.api("GET", "/problems?limit=1")).body.nextPage).toBe(2);
  });

  it("serves the other problems when a package is broken, and tells only staff why", async () => {
    const folder = folderWith({ "broken/problem.yaml": "name: [unclosed" });
    cpSync(join(FIXTURE_PROBLEMS, "plain"), join(folder, "plain"), { recursive: true });
    const site = await serve({ packageFolders: [folder] });
    expect(await slugsFor(site.visitor())).toEqual(["plain"]);
    expect((await (await (await site.account("instructor")).signIn()).get("/")).text).toContain(
      "problem.yaml",
    );
    expect((await site.visitor().get("/")).text).not.toContain("broken");
  });
});

it("publishes the folders that a site first starts with, and takes a later one as a draft", async () => {
  const dataFolder = folderWith();
  const add = (slug) =>
    cpSync(join(FIXTURE_PROBLEMS, "plain"), join(dataFolder, "problems", slug), { recursive: true });
  add("first");
  const own = await serve({ dataFolder, packageFolders: [join(dataFolder, "problems")] });
  add("later");
  await installPackages(own.site);
  expect(await slugsFor(own.visitor())).toEqual(["first"]);
  await (await own.account("instructor")).api("PATCH", "/problems/later", { hidden: false });
  await installPackages(own.site);
  expect(await slugsFor(own.visitor())).toEqual(["first", "later"]);
});

describe("a hidden problem", () => {
  it("is missing for students by every way in, attempts and submissions too", async () => {
    const site = await serve();
    const [student, instructor] = [await site.account(), await site.account("instructor")];
    const { id } = await answer(student);
    const attempt = (await student.api("POST", "/problems/sum/attempts")).body;
    await instructor.api("PATCH", "/problems/sum", { hidden: true });
    expect(await slugsFor(student)).toEqual(["plain"]);
    expect(await slugsFor(instructor)).toEqual(["plain", "sum"]);
    for (const path of [
      "/problems/sum",
      "/problems/sum/editorial",
      `/submissions/${id}`,
      `/attempts/${attempt.id}/inputs/3-full-1`,
    ]) {
      expect((await student.api("GET", path)).status, path).toBe(404);
    }
  });
});

describe("the editorial", () => {
  it("opens, with its figures, on solving or when an instructor opens it", async () => {
    const site = await serve();
    const student = await (await site.account()).signIn();
    const canRead = async (client) => [
      (await client.get("/problems/sum/editorial")).text.includes("editorial secret"),
      (await client.get("/problems/sum/files/editorial/plus.svg")).status === 200,
    ];
    expect(await canRead(student)).toEqual([false, false]);
    await answer(student);
    expect(await canRead(student)).toEqual([true, true]);
    expect(await canRead(site.visitor())).toEqual([false, false]);
    await (await site.account("instructor")).api("PATCH", "/problems/sum", { editorialOpen: true });
    expect(await canRead(site.visitor())).toEqual([true, true]);
  });
});

describe("statements", () => {
  it("place a sample where the author marked it", async () => {
    expect((await served.visitor().get("/problems/sum")).text).toMatch(
      /katex.*<code>1 2\n<\/code>.*One and two make three/s,
    );
  });

  it("keep underscores inside formulas", () => {
    const html = renderMarkdown("$\\hat{a}_{i}$ and $\\hat{b}_{j}$", "/files");
    expect(html.match(/class="katex"/g)).toHaveLength(2);
    expect(html).not.toContain("<em>");
  });

  it("make bold that ends in Chinese punctuation", () => {
    expect(renderMarkdown("**注意：**輸入", "/files")).toContain("<strong>注意：</strong>");
  });

  it("show HTML as text", () => {
    expect(
      renderMarkdown(
        "<script>1</script> [x](javascript:1) $\\href{javascript:1}{x}<b>$\n```zz\n<i>\n```",
        "/files",
      ),
    ).not.toMatch(/<script|<b>|<i>|href="java/);
  });
});

describe("the language", () => {
  it.each([
    ["zh-TW,zh;q=0.9", "zh-Hant"],
    ["zh-HK", "zh-Hant"],
    ["zh-Hans-HK", "zh-Hans"],
    ["fr, zh;q=0.8, en;q=0.5", "zh-Hans"],
    ["de", "en"],
  ])("for %s is %s", async (header, locale) => {
    expect((await served.visitor().get("/", { "Accept-Language": header })).text).toContain(
      `<html lang="${locale}"`,
    );
  });

  it("stays as the reader picked it", async () => {
    const visitor = served.visitor();
    await visitor.get("/?lang=zh-Hant");
    expect((await visitor.get("/", { "Accept-Language": "en" })).text).toContain("兩數之和");
  });
});

describe("the API", () => {
  it("refuses an oversized body from its declared length alone", async () => {
    const { token } = await served.account();
    const headers = { Authorization: `Bearer ${token}`, "Content-Length": LIMITS.pastedBytes + 1 };
    const status = await new Promise((resolve) => {
      const call = request(
        `${served.url}/api/v1/attempts/1/answers`,
        { method: "POST", headers },
        (response) => {
          resolve(response.statusCode);
          call.destroy();
        },
      );
      call.flushHeaders();
    });
    expect(status).toBe(413);
  });

  it("answers malformed JSON, a bad token and an unknown route in the shape of an error", async () => {
    const { token } = await served.account();
    const call = async (path, bearer, body) => {
      const response = await fetch(`${served.url}/api/v1${path}`, {
        method: "POST",
        headers: { Authorization: `Bearer ${bearer}` },
        body,
      });
      return [response.status, (await response.json()).error.code];
    };
    expect(await call("/attempts/1/answers", token, "{")).toEqual([400, "bad_request"]);
    expect(await call("/attempts/1/answers", "wrong", "{}")).toEqual([401, "unauthenticated"]);
    expect(await call("/nothing", token)).toEqual([404, "not_found"]);
  });

  it("gives each operation of its OpenAPI document a name of its own and every path parameter", async () => {
    const { paths } = (await served.visitor().api("GET", "/openapi.json")).body;
    expect(Object.keys(paths)).toContainEqual(expect.stringContaining("/problems/{slug}"));
    const names = [];
    for (const [path, operations] of Object.entries(paths)) {
      for (const { parameters, operationId } of Object.values(operations)) {
        const described = parameters
          .filter((parameter) => parameter.in === "path")
          .map(({ name }) => `{${name}}`);
        expect(described, path).toEqual(path.match(/\{\w+\}/g) ?? []);
        names.push(operationId);
      }
    }
    expect(names).toContain("getCoursesBySlugGradesCsv");
    expect(new Set(names).size).toBe(names.length);
  });

  it("says in its OpenAPI document which bodies and files a route needs", async () => {
    const { paths } = (await served.visitor().api("GET", "/openapi.json")).body;
    const needs = ({ requestBody: { required, content } }) => [
      required,
      ...Object.entries(content).map(([type, { schema }]) => [type, ...(schema.required ?? [])].join(" ")),
    ];
    expect(needs(paths["/attempts/{id}/answers"].post)).toEqual([true, "application/json outputs"]);
    expect(needs(paths["/imports"].post)).toEqual([true, "multipart/form-data files"]);
    expect(needs(paths["/problems/{slug}/edit/statement"].patch)).toEqual([
      false,
      "application/json",
      "multipart/form-data",
    ]);
    expect(paths["/imports"].post.requestBody.content["multipart/form-data"].schema.properties).toMatchObject(
      {
        draft: { type: "boolean" },
        files: { type: "string", format: "binary" },
      },
    );
  });

  it("words a wrong field in the caller's language", async () => {
    const reply = await fetch(`${served.url}/api/v1/problems?limit=0`, {
      headers: { "Accept-Language": "zh-TW" },
    });
    expect((await reply.json()).error.message).toMatch(/^「limit」.*過小/);
  });
});

it("keeps a Chinese comma on the line of the formula before it", () => {
  const html = renderMarkdown("設 $b$，而且", "/files").replace(/<span class="katex">.*<\/span>(?=，)/s, "b");
  expect(html).toBe('<p>設 <span class="nowrap">b，</span>而且</p>\n');
});
