import type { Request } from "express";
import { z } from "zod";
import type { Upload } from "../../actions/problems/importing/uploads.js";
import type { Site } from "../../actions/site.js";
import type { NamedFile } from "../../files/uploads.js";
import type { Say } from "../../resources/catalogue.js";
import type { Actor, Role } from "../../rules/accounts/access.js";
import { LIMITS } from "../../rules/limits.js";
import type { Locale } from "../../rules/message.js";
import { uploadedFiles } from "../bodies.js";
import { disconnectSignal } from "../disconnect.js";
import type { Download } from "../downloads.js";
import type { PathNames } from "../forms.js";
import { bodiesOf, type Prepared, type PreparedBodies } from "../prepared.js";

interface Call<Params, Query, Body> {
  readonly site: Site;
  readonly actor: Actor;
  /** The API token that the request came with. */
  readonly token?: string;
  readonly locale: Locale;
  readonly say: Say;
  /** Where the request came from. */
  readonly address: string;
  readonly params: Params;
  readonly query: Query;
  readonly body: Body;
  readonly files: NamedFile[];
  readonly bodies: PreparedBodies;
  readonly archive?: Upload;
  /** A signal that aborts if the client goes away. */
  disconnected(): AbortSignal;
}

/** What the router and the OpenAPI document both read. */
interface RouteDescription {
  readonly method: "get" | "post" | "patch" | "delete";
  /** Under /api/v1, with `:name` parameters. */
  readonly path: string;
  readonly summary: string;
  /** The least role; the action still decides what this caller may touch. */
  readonly who: "anyone" | Role;
  /** Only for those of which the path does not say enough. */
  readonly params?: z.ZodRawShape;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodObject;
  /** Whether the body has `files` beside its fields, as multipart/form-data. An `archive` is one file, kept on disk. */
  readonly upload?: "optional" | "required" | "archive";
  /** 200 unless stated. */
  readonly status?: number;
  /** The JSON's schema, or a download's media type. Without one, the answer is `{}`. */
  readonly response?: z.ZodType | "text/plain" | "text/csv" | "application/zip" | "application/octet-stream";
}

export interface Route extends RouteDescription {
  readonly response: NonNullable<RouteDescription["response"]>;
  answer(site: Site, request: Request, archive?: Upload): Promise<unknown>;
}

type Reply<Response> = Response extends z.ZodType
  ? z.input<Response> | Prepared
  : Response extends string
    ? Download
    : unknown;

/** The parameters of a path that are numbers. Any other is text. */
const IDS = ["id", "comment"] as const;
type PathParams<Path> = { [Name in PathNames<Path>]: Name extends (typeof IDS)[number] ? number : string };
export const idParam = z.coerce.number().int();

const FIELD_ERRORS: Record<Locale, z.core.$ZodErrorMap> = {
  en: z.locales.en().localeError,
  "zh-Hant": z.locales.zhTW().localeError,
  "zh-Hans": z.locales.zhCN().localeError,
};

export function tokenOf(request: Request): string | undefined {
  return request.get("Authorization")?.replace(/^bearer\s+/i, "");
}

const NO_FIELDS = z.strictObject({});

/** A misspelt or misplaced field must never be passed over, so a call that changes anything takes no unknown one. */
export function route<
  Path extends string,
  Response extends RouteDescription["response"] = undefined,
  Params = unknown,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodObject = z.ZodObject,
>(
  description: RouteDescription & {
    path: Path;
    params?: { [Name in keyof Params]: z.ZodType<Params[Name]> };
    query?: Query;
    body?: Body;
    response?: Response;
  },
  handle: (
    call: Call<PathParams<Path> & Params, z.output<Query>, z.output<Body>>,
  ) => NoInfer<Reply<Response> | Promise<Reply<Response>>>,
): Route {
  const named = description.path
    .match(/(?<=:)\w+/g)
    ?.map((name) => [name, IDS.some((id) => id === name) ? idParam : z.string()]);
  const params = z.object(Object.assign(Object.fromEntries(named ?? []), description.params));
  const body = description.body?.strict();
  const query = description.method === "get" ? description.query : (description.query?.strict() ?? NO_FIELDS);
  return {
    ...description,
    params: params.shape,
    body,
    response: description.response ?? z.object({}),
    async answer(site, request, archive): Promise<unknown> {
      const wording = { error: FIELD_ERRORS[request.locale] };
      const files = archive ? [] : uploadedFiles(request);
      const fields = files.length > 0 && !description.upload ? { ...request.body, files } : request.body;
      const reply = await handle({
        site,
        actor: request.actor,
        token: tokenOf(request),
        locale: request.locale,
        say: request.say,
        address: request.ip ?? "",
        params: params.parse(request.params, wording) as PathParams<Path> & Params,
        query: query?.parse(request.query, wording) as z.output<Query>,
        body: (body ?? NO_FIELDS).parse(fields ?? {}, wording) as z.output<Body>,
        files,
        archive,
        bodies: bodiesOf(request),
        disconnected: () => disconnectSignal(request),
      });
      return description.response ? reply : {};
    },
  };
}

export const receipt = z.object({
  id: z.number().describe("The submission's id."),
  contest: z.string().optional().describe("The contest that it was entered in."),
});
export const namedContest = z
  .string()
  .optional()
  .describe(
    "A contest's slug. Without it, the first to end of those that run for you on this problem, if any.",
  );
/** A query or a form spells it as text. */
export const flag = z.union([z.boolean(), z.stringbool()]);

/** Extend this for the query of a list that can grow, and answer with `nextPage` beside the rows. */
export const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(100),
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
});

export { nextPage } from "../../resources/json.js";
