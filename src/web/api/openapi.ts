import { z } from "zod";
import { VERSION } from "../../resources/paths.js";
import { LIMITS, MIB } from "../../rules/limits.js";
import type { RouteDescription } from "./route.js";

type JsonSchema = z.core.JSONSchema.JSONSchema;

function schemaOf(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

function parametersOf(place: "path" | "query", object: z.ZodObject | undefined): object[] {
  const { properties = {}, required = [] } = object ? schemaOf(object) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: place === "path" || required.includes(name),
    schema,
  }));
}

function requestBodyOf({ body, upload }: RouteDescription): object | undefined {
  if (!body) return undefined;
  const schema = schemaOf(body);
  if (!upload) return { required: true, content: { "application/json": { schema } } };
  const files = { type: "array", items: { type: "string", contentMediaType: "application/octet-stream" } };
  const withFiles = { ...schema, properties: { ...schema.properties, files } };
  return { required: true, content: { "multipart/form-data": { schema: withFiles } } };
}

function operationOf(route: RouteDescription): object {
  const { response } = route;
  const content =
    typeof response === "string"
      ? { [response]: {} }
      : { "application/json": { schema: schemaOf(response) } };
  return {
    summary: route.summary,
    description: route.who === "anyone" ? "Needs no token." : `Needs the role ${route.who}, or a higher one.`,
    security: route.who === "anyone" ? [{}, { token: [] }] : [{ token: [] }],
    parameters: [...parametersOf("path", route.params), ...parametersOf("query", route.query)],
    requestBody: requestBodyOf(route),
    responses: {
      [route.status ?? 200]: { description: "Done.", content },
      default: { $ref: "#/components/responses/Refusal" },
    },
  };
}

export function openApiDocument(routes: readonly RouteDescription[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method]: operationOf(route) };
  }
  const refusal = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
  return {
    openapi: "3.1.0",
    info: {
      title: "Assay",
      version: VERSION,
      description:
        `A JSON body may be ${LIMITS.pastedBytes / MIB} MiB and an upload ${LIMITS.uploadBytes / MIB} MiB ` +
        `(${LIMITS.unpackedBytes / MIB} MiB and ${LIMITS.files} files once unpacked). Messages follow Accept-Language.`,
    },
    servers: [{ url: "/api/v1" }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: {
        Refusal: {
          description: "Refused. A 429 has a Retry-After header.",
          content: { "application/json": { schema: schemaOf(refusal) } },
        },
      },
    },
  };
}
