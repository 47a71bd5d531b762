import { z } from "zod";
import { VERSION } from "../../resources/paths.js";
import { LIMITS, MIB } from "../../rules/limits.js";
import type { RefusalCode } from "../../rules/refusal.js";
import { flag, type Route } from "./route.js";

type JsonSchema = z.core.JSONSchema.JSONSchema;

const ERROR_CODES: Record<RefusalCode | "internal", string> = {
  bad_request: "400, the request could not be read",
  unauthenticated: "401, no token or a bad one",
  forbidden: "403, not for your role",
  not_found: "404, missing or not yours to see",
  conflict: "409, it no longer fits the site's state",
  too_large: "413, over a limit on size",
  invalid: "422, a field or a test input is wrong",
  too_soon: "429, wait for Retry-After seconds",
  internal: "500, Assay or a problem's module failed",
  unavailable: "503, the disk is full, the database is locked or nothing can judge it",
};

const refusal = z.object({
  error: z.object({
    code: z.enum(Object.keys(ERROR_CODES)).describe(
      Object.entries(ERROR_CODES)
        .map(([code, meaning]) => `- \`${code}\`: ${meaning}.`)
        .join("\n"),
    ),
    message: z.string().describe("For people, in the language of Accept-Language. Its wording may change."),
  }),
});

const INTRODUCTION = [
  "Send a token as `Authorization: Bearer TOKEN`. Get one from POST /sign-in, your account page or `assay token create`.",
  "A list that answers with `nextPage` has more to give until that is null.",
  "A submission is judged in the background: read GET /submissions/{id} until its `status` is `done`.",
  "A POST, PATCH or DELETE refuses an unknown field, in its body or its query. Answers may gain fields in later releases.",
  `A JSON body may be ${LIMITS.pastedBytes / MIB} MiB and an upload ${LIMITS.uploadBytes / MIB} MiB ` +
    `(${LIMITS.unpackedBytes / MIB} MiB and ${LIMITS.files} files once unpacked), and must state its Content-Length. ` +
    "An import has the larger limits that the server was started with.",
];

const ACCESS: Record<Route["who"], string> = {
  anyone: "Needs no token, though one may show more.",
  student: "Needs a token. A role in a course is apart from the account's role on the site.",
  instructor: "Needs an instructor's or an admin's token.",
  admin: "Needs an admin's token.",
};

/** Generators of clients know a file by `format`, though OpenAPI 3.1 asks only for the media type. */
const BYTES: JsonSchema = { type: "string", format: "binary", contentMediaType: "application/octet-stream" };

/** A schema with an `id` among its metadata is referred to by that name, and defined in `$defs`. */
function converted(schema: z.ZodType): JsonSchema {
  const json = z.toJSONSchema(schema, {
    io: "input",
    override({ zodSchema, jsonSchema }): void {
      if (zodSchema === flag) Object.assign(jsonSchema, { anyOf: undefined, type: "boolean" });
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) jsonSchema.minimum = undefined;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) jsonSchema.maximum = undefined;
      if (jsonSchema.format === "date-time") jsonSchema.pattern = undefined;
    },
  });
  return JSON.parse(JSON.stringify(json).replaceAll("#/$defs/", "#/components/schemas/"));
}

function schemaOf(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, $defs: _named, ...rest } = converted(schema);
  return rest;
}

function parametersOf(place: "path" | "query", object: z.ZodObject | undefined): object[] {
  const { properties = {}, required = [] } = object ? schemaOf(object) : {};
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as JsonSchema;
    return { name, in: place, description, required: place === "path" || required.includes(name), schema };
  });
}

function requestBodyOf({ body, upload }: Route): object | undefined {
  if (!body) return undefined;
  const schema = schemaOf(body);
  const { properties, required = [] } = schema;
  const needsFiles = upload === "required" || upload === "archive";
  const form = {
    ...schema,
    properties: { ...properties, files: upload === "archive" ? BYTES : { type: "array", items: BYTES } },
    required: needsFiles ? [...required, "files"] : required,
  };
  return {
    required: needsFiles || required.length > 0,
    content: {
      ...(!needsFiles && { "application/json": { schema } }),
      ...(upload && { "multipart/form-data": { schema: form } }),
    },
  };
}

function contentOf(response: Route["response"]): object {
  if (typeof response !== "string") return { "application/json": { schema: schemaOf(response) } };
  return {
    [response]: {
      schema: response.startsWith("text/") ? { type: "string" } : { ...BYTES, contentMediaType: response },
    },
  };
}

/** Such as getCoursesBySlugPeople. It lasts as long as the route, so generated clients keep their names. */
function operationIdOf({ method, path }: Route): string {
  return method + path.replaceAll(":", "by/").replace(/\W+(\w)/g, (_, first: string) => first.toUpperCase());
}

function operationOf(tag: string, route: Route): object {
  return {
    operationId: operationIdOf(route),
    tags: [tag],
    summary: route.summary,
    description: ACCESS[route.who],
    security: route.who === "anyone" ? [{}, { token: [] }] : [{ token: [] }],
    parameters: [...parametersOf("path", z.object(route.params)), ...parametersOf("query", route.query)],
    requestBody: requestBodyOf(route),
    responses: {
      [route.status ?? 200]: { description: "Done.", content: contentOf(route.response) },
      default: { $ref: "#/components/responses/Refusal" },
    },
  };
}

export function openApiDocument(sections: Readonly<Record<string, readonly Route[]>>): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, routes] of Object.entries(sections)) {
    for (const route of routes) {
      const path = route.path.replace(/:(\w+)/g, "{$1}");
      paths[path] = { ...paths[path], [route.method]: operationOf(tag, route) };
    }
  }
  const schemas = Object.values(sections)
    .flat()
    .flatMap(({ body, response }) => [body, response].filter((part) => part instanceof z.ZodType));
  return {
    openapi: "3.1.0",
    info: { title: "Assay", version: VERSION, description: INTRODUCTION.join("\n\n") },
    servers: [{ url: "/api/v1" }],
    tags: Object.keys(sections).map((name) => ({ name })),
    paths,
    components: {
      schemas: converted(z.union(schemas)).$defs,
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: {
        Refusal: {
          description: "Refused or failed; `code` says which.",
          headers: {
            "Retry-After": { description: "Seconds to wait, with a 429.", schema: { type: "integer" } },
          },
          content: { "application/json": { schema: schemaOf(refusal) } },
        },
      },
    },
  };
}
