import { scryptSync } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { createToken } from "../../src/actions/accounts/tokens.js";
import { startServer } from "../../src/cli/server.js";
import { openSite } from "../../src/cli/site.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { insertUser } from "../../src/store/accounts/users.js";
import { afterFile } from "./after-file.js";
import { Client } from "./client.js";
import { folderWith } from "./folders.js";
import { TOOL_CACHE } from "./tool-cache.js";

/** `sum` has generators and three groups (10, 30 and 60 points); `plain` has only stored tests. */
export const FIXTURE_PROBLEMS = fileURLToPath(new URL("../fixtures/problems", import.meta.url));
export const PASSWORD = "correct horse battery";

/** A hash names its own cost, and the real one would be paid for each of thousands of accounts. */
const CHEAP_HASH = `scrypt$16$8$1$salt$${scryptSync(PASSWORD, "salt", 32, { N: 16 }).toString("hex")}`;

/** The stored files and the cache of the first site that built the fixtures, which spare the others that work. */
let built;

const storesOf = (site) => [site.blobs.folder, site.imports.places.cacheFolder];

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name))]);
}

function copyBuiltTo(site) {
  for (const [index, folder] of storesOf(site).entries()) {
    for (const [name, bytes] of built[index]) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
  }
}

/** A real server on a free port, stopped when the test file ends. Options are those of `openSite`, `languages`: the ids to offer, and `server`: those of `startServer`. */
export async function serve({ dataFolder: given, languages = [], server: serverOptions, ...options } = {}) {
  const dataFolder = given ?? folderWith();
  const site = openSite(dataFolder, {
    packageFolders: [FIXTURE_PROBLEMS],
    judges: 2,
    runner: { cacheFolder: TOOL_CACHE, only: languages },
    ...options,
  });
  const isUsual = !given && !options.packageFolders;
  if (isUsual && built) copyBuiltTo(site);
  const server = await startServer(site, { host: "127.0.0.1", port: 0, ...serverOptions });
  await server.ready;
  if (isUsual) built ??= storesOf(site).map(filesIn);
  const url = `http://127.0.0.1:${server.port}`;
  let accounts = 0;
  let stopping;
  const served = {
    site,
    url,
    dataFolder,
    visitor: () => new Client(url),
    /** A new account with an API token. For pages, also `await client.signIn()`. */
    async account(role = "student", username = `${role}${++accounts}`) {
      const id = insertUser(site.db, { username, role, passwordHash: CHEAP_HASH, now: site.now() });
      const account = { id, username, role };
      const { token } = createToken(site, OPERATOR, { username, label: "tests" });
      return new Client(url, { account, token, password: PASSWORD });
    },
    stocked: server.stocked,
    drain: () => server.drain(),
    stop: () => (stopping ??= server.stop().then(() => site.close())),
  };
  afterFile(served.stop);
  return served;
}

/** The submission as the API gives it, once judged. */
export function judged(client, id) {
  return vi.waitUntil(
    async () => {
      const { body } = await client.api("GET", `/submissions/${id}`);
      return body.status === "done" && body;
    },
    { timeout: 100_000, interval: 10 },
  );
}

export function sumOf(input) {
  const [a, b] = input.split(" ").map(Number);
  return `${a + b}\n`;
}

/** Answers the open inputs of a problem. `outputFor(text, {name, group})` may return undefined to send nothing. */
export async function answer(client, slug = "sum", outputFor = sumOf) {
  const { body: attempt } = await client.api("POST", `/problems/${slug}/attempts`);
  const outputs = {};
  for (const input of attempt.inputs) {
    const { body: text } = await client.api(
      "GET",
      `/attempts/${attempt.id}/inputs/${encodeURIComponent(input.name)}`,
    );
    outputs[input.name] = await outputFor(text, input);
  }
  const { status, body } = await client.api("POST", `/attempts/${attempt.id}/answers`, { outputs });
  if (status !== 201) throw new Error(`The answers were refused: ${JSON.stringify(body)}`);
  return judged(client, body.id);
}

/** Submits a program and waits for its result. */
export async function submitProgram(client, language, source, slug = "sum") {
  const { status, body } = await client.api("POST", `/problems/${slug}/submissions`, { language, source });
  if (status !== 201) throw new Error(`The program was refused: ${JSON.stringify(body)}`);
  return judged(client, body.id);
}

/** The submission as the API gives it, once no more help is to come. */
export function explained(client, id) {
  return vi.waitUntil(
    async () => {
      const submission = await judged(client, id);
      return !submission.explaining && submission;
    },
    { timeout: 100_000, interval: 20 },
  );
}
