import type { Response } from "express";
import multer from "multer";
import { z } from "zod";
import { UNCONFIRMED } from "../actions/confirming.js";
import type { Site } from "../actions/site.js";
import { LIMITS, MIB } from "../rules/limits.js";
import { type Message, message } from "../rules/message.js";
import { storageRefusal } from "../rules/operations/storage-faults.js";
import { Refusal, type RefusalCode, TooSoon } from "../rules/refusal.js";
import { csrf } from "./csrf.js";

const STATUS: Record<RefusalCode, number> = {
  bad_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  invalid: 422,
  too_soon: 429,
  unavailable: 503,
};

/** The refusal that an error from a library amounts to, if the request was at fault. */
function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error === csrf.invalidCsrfTokenError) return new Refusal("forbidden", "site.error.staleForm");
  if (error instanceof z.ZodError) {
    const [issue] = error.issues;
    return new Refusal("invalid", "site.error.field", {
      field: issue?.path.join(".") || "body",
      detail: issue?.message ?? "",
    });
  }
  const {
    status = 500,
    type,
    message: detail = "",
  } = error as { status?: number; type?: string; message?: string };
  const multerCode = error instanceof multer.MulterError ? error.code : undefined;
  if (type === "entity.too.large" || multerCode === "LIMIT_FIELD_VALUE") {
    return new Refusal("too_large", "site.error.tooLarge", { mib: LIMITS.pastedBytes / MIB });
  }
  if (status === 413 || multerCode?.endsWith("_COUNT")) {
    return new Refusal("too_large", "site.error.tooMany", { limit: LIMITS.files });
  }
  if (status < 500) return new Refusal("bad_request", "site.error.malformed", { detail });
  return undefined;
}

export function setRefusalStatus(response: Response, refusal: Refusal): void {
  response.status(STATUS[refusal.code]);
  if (!(refusal instanceof TooSoon)) return;
  response.set("Retry-After", String(refusal.seconds));
  response.locals.retryAfter = refusal.seconds;
}

/** The refusal to show beside a form, with its status set. Any other error is thrown on. */
export function formRefusal(response: Response, error: unknown): Refusal {
  const refusal = error instanceof Refusal ? error : storageRefusal(error);
  if (!refusal) throw error;
  const log: Site["log"] = response.app.locals.log;
  if (refusal !== error) log.error({ err: error }, "a form could not be saved");
  setRefusalStatus(response, refusal);
  // A form asks with a box, where a script is told of a field.
  const { key, values } = refusal.reason;
  return key === UNCONFIRMED ? new Refusal(refusal.code, "confirm.onPage", values) : refusal;
}

/** Sets the status for an error and says what to tell the caller. Assay's own faults are logged, not shown. */
export function describeFailure(
  site: Site,
  response: Response,
  error: unknown,
): { code: string; reason: Message } {
  const refusal = asRefusal(error);
  if (refusal) {
    setRefusalStatus(response, refusal);
    return refusal;
  }
  site.log.error({ err: error, method: response.req.method, path: response.req.path }, "request failed");
  const ofStorage = storageRefusal(error);
  if (ofStorage) {
    setRefusalStatus(response, ofStorage);
    return ofStorage;
  }
  response.status(500);
  return { code: "internal", reason: message("site.error.internal") };
}
