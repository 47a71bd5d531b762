import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { unpacked } from "../../../../actions/problems/authoring/unit-tests/files.js";
import { readUnitTests } from "../../../../actions/problems/authoring/unit-tests/read.js";
import { saveUnitFiles, saveUnitSettings } from "../../../../actions/problems/authoring/unit-tests/save.js";
import type { Site } from "../../../../actions/site.js";
import type { NamedFile } from "../../../../files/uploads.js";
import type { Say } from "../../../../resources/catalogue.js";
import type { Actor } from "../../../../rules/accounts/access.js";
import type { Message } from "../../../../rules/message.js";
import { unitTestSettings } from "../../../../rules/problems/unit-tests/settings.js";
import { type Route, route } from "../../route.js";
import { notes, removedFiles, revision } from "./parts.js";

const texts = z.record(z.string(), z.string());
const file = z.object({ name: z.string(), text: z.string().optional().describe("Unless it is no UTF-8.") });
const unitTests = z
  .object({
    framework: z.string().optional(),
    handIn: z.array(z.string()).readonly().describe("The files that a submission must hold."),
    files: z.array(file),
    solution: z.array(file),
    tests: z.array(
      unitTestSettings.required().extend({
        key: z.string().describe("What its settings go by."),
        id: z.string().describe("The framework's own."),
      }),
    ),
    filesRevision: z.string(),
    settingsRevision: z.string(),
    ...notes.shape,
  })
  .meta({ id: "UnitTests" });

const common = { path: "/problems/:slug/edit/unit-tests", who: "instructor", response: unitTests } as const;

async function unitTestsJson(
  { site, actor, params, say }: { site: Site; actor: Actor; params: { slug: string }; say: Say },
  said: readonly Message[] = [],
): Promise<z.input<typeof unitTests>> {
  const read = await readUnitTests(site, actor, params.slug);
  const fileJson = ({ name, bytes }: NamedFile): z.input<typeof file> => ({
    name,
    text: isUtf8(bytes) ? bytes.toString() : undefined,
  });
  return {
    ...read,
    files: read.files.map(fileJson),
    solution: read.solution.map(fileJson),
    tests: read.tests.map((test) => ({ ...test, name: say(test.name) })),
    notes: said.map((note) => say(note)),
  };
}

function filesHolding(named: Readonly<Record<string, string>>): NamedFile[] {
  return Object.entries(named).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
}

export const UNIT_TEST_ROUTES: Route[] = [
  route(
    { ...common, method: "get", summary: "Read a unit-test problem's files, and the tests found in them" },
    (call) => unitTestsJson(call),
  ),
  route(
    {
      ...common,
      method: "post",
      summary: "Save test files, their helpers and a solution that passes, and find the tests",
      upload: "optional",
      body: z.strictObject({
        texts: texts.default({}).describe("Test files and helpers by name, in place of uploaded ones."),
        solution: z
          .union([z.string().transform((solution) => ({ solution })), texts])
          .optional()
          .describe("A source, or several by name. Without it, the stored one stays."),
        remove: removedFiles,
        revision,
      }),
    },
    async (call) => {
      const { site, actor, params, body } = call;
      const files = [...filesHolding(body.texts), ...(await unpacked(call.files))];
      const solution = body.solution && filesHolding(body.solution);
      return unitTestsJson(call, await saveUnitFiles(site, actor, params.slug, { ...body, files, solution }));
    },
  ),
  route(
    {
      ...common,
      method: "patch",
      summary: "Set the name, points and visibility of unit tests",
      body: z.strictObject({ tests: z.record(z.string(), unitTestSettings).describe("By key."), revision }),
    },
    async (call) => {
      const { site, actor, params, body } = call;
      const tests = new Map(Object.entries(body.tests));
      return unitTestsJson(call, await saveUnitSettings(site, actor, params.slug, { ...body, tests }));
    },
  ),
];
