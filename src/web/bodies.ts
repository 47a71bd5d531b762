import express, { type Request, type RequestHandler } from "express";
import multer from "multer";
import type { NamedFile } from "../files/uploads.js";
import { LIMITS, MIB } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";

const parseMultipart = multer({
  defParamCharset: "utf8",
  preservePath: true,
  limits: { files: LIMITS.files, fields: LIMITS.files, fieldSize: LIMITS.pastedBytes },
}).any();

/** Uploads are kept in memory, so whatever goes wrong is the body's fault, though the parser does not say so. */
const readMultipart: RequestHandler = (request, response, next) =>
  parseMultipart(request, response, (error?: unknown) =>
    next(error instanceof Error ? Object.assign(error, { status: 400 }) : error),
  );

/** Refuses by the declared length, before reading a byte. */
const refuseOversized: RequestHandler = (request, _response, next) => {
  const length = request.get("Content-Length");
  const upload = Boolean(request.is("multipart"));
  if (upload && length === undefined) throw new Refusal("bad_request", "site.error.lengthRequired");
  // A visitor may only sign in; the allowance lets a student whose session expired get their text back.
  if (!request.actor && Number(length) > MIB) throw new Refusal("unauthenticated", "site.error.signIn");
  const limit = upload ? LIMITS.uploadBytes : LIMITS.pastedBytes;
  if (Number(length) > limit) throw new Refusal("too_large", "site.error.tooLarge", { mib: limit / MIB });
  next();
};

export const readForm: RequestHandler[] = [
  refuseOversized,
  express.urlencoded({ extended: false, limit: LIMITS.pastedBytes, parameterLimit: LIMITS.files }),
  readMultipart,
];

/** Any body but an upload is read as JSON, whatever its stated type: `curl -d` states the wrong one. */
export const readJson: RequestHandler[] = [
  refuseOversized,
  readMultipart,
  express.json({ limit: LIMITS.pastedBytes, type: (request) => !(request as Request).is("multipart") }),
];

/** Those of every field, unless one is named. */
export function uploadedFiles(request: Request, field?: string): NamedFile[] {
  const files = Array.isArray(request.files) ? request.files : [];
  return files
    .filter(({ fieldname }) => fieldname === (field ?? fieldname))
    .map((file) => ({ name: file.originalname, bytes: file.buffer }));
}
