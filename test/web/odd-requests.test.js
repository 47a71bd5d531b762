import { beforeAll, expect, test } from "vitest";
import { answer, serve } from "../support/site.js";

let served;
let student;

beforeAll(async () => {
  served = await serve();
  student = await (await served.account()).signIn();
});

test.each([
  ["has no boundary", "multipart/form-data", "{}"],
  ["has no part", "multipart/form-data; boundary=x", "{}"],
  [
    "is cut short",
    "multipart/form-data; boundary=x",
    '--x\r\nContent-Disposition: form-data; name="files"; filename="a"\r\n\r\nabc',
  ],
  ["has a broken header", "multipart/form-data; boundary=x", "--x\r\n bad\r\n\r\nabc\r\n--x--\r\n"],
])("an upload that %s is the sender's fault", async (_what, type, body) => {
  const headers = { "Content-Type": type, Authorization: `Bearer ${student.token}` };
  for (const path of ["/api/v1/attempts/1/answer-files", "/problems/sum/submissions"]) {
    const { status, text } = await student.get(path, headers, { method: "POST", body });
    expect([status, text]).toEqual([400, expect.stringContaining("could not be read")]);
  }
});

test("an id is digits, and anything else is not found", async () => {
  const { id } = await answer(student);
  for (const odd of ["abc", `${id}e0`, `0x${id}`, `${id}.0`, "9".repeat(20)]) {
    const { status, body } = await student.api("GET", `/submissions/${odd}`);
    expect([odd, status, body.error?.code]).toEqual([odd, 404, "not_found"]);
  }
});

test("an input is always sent whole", async () => {
  const { id, inputs } = (await student.api("POST", "/problems/sum/attempts")).body;
  const path = `/attempts/${id}/inputs/${inputs[0].name}`;
  const { body } = await student.api("GET", path);
  for (const Range of ["bytes=1-", "bytes=9999-"])
    expect(await student.api("GET", path, undefined, { Range })).toMatchObject({ status: 200, body });
});

test("HEAD on the live updates ends", async () => {
  expect((await student.get("/events", {}, { method: "HEAD" })).status).toBe(200);
});

test("no API body, at any depth, takes a field that it does not know", async () => {
  const { body: document } = await student.api("GET", "/openapi.json");
  const isLoose = (schema) =>
    schema instanceof Object &&
    ((schema.type === "object" && schema.additionalProperties === undefined) ||
      Object.values(schema).some(isLoose));
  const bodies = Object.values(document.paths)
    .flatMap(Object.values)
    .filter(({ requestBody }) => requestBody);
  expect(bodies.length).toBeGreaterThan(50);
  expect(bodies.filter(({ requestBody }) => isLoose(requestBody)).map((one) => one.operationId)).toEqual([]);
});

test.each([
  ["misspelt", "POST", "/tokens", { lable: "x" }, "lable"],
  ["in the query", "POST", "/tokens?label=x", {}, "label"],
  ["sent where there is no body", "DELETE", "/tokens/1", { dryRun: true }, "dryRun"],
])("a field that is %s is named, and nothing changes", async (_how, method, path, fields, name) => {
  const before = await student.api("GET", "/tokens");
  const { status, body } = await student.api(method, path, fields);
  expect([status, body.error.message]).toEqual([422, expect.stringContaining(name)]);
  expect((await student.api("GET", "/tokens")).body).toEqual(before.body);
});

test("a file is refused where none is taken", async () => {
  const body = new FormData();
  body.append("files", new Blob(["x"]), "a.txt");
  const headers = { Authorization: `Bearer ${student.token}` };
  const { status, text } = await student.get("/api/v1/tokens", headers, { method: "POST", body });
  expect([status, text]).toEqual([422, expect.stringContaining("files")]);
});
