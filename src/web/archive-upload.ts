import { win32 } from "node:path";
import { promisify } from "node:util";
import type { Request, RequestHandler, Response } from "express";
import multer from "multer";
import { removeFolder } from "../actions/problems/importing/desk.js";
import type { Upload } from "../actions/problems/importing/uploads.js";
import type { Site } from "../actions/site.js";
import { archiveTooLarge } from "../files/open-tree.js";
import { demand } from "../rules/accounts/access.js";
import { Refusal } from "../rules/refusal.js";

/** The server's own limit on receiving a request, which only an archive may use up. */
export const ARCHIVE_ARRIVAL_MS = 6 * 60 * 60 * 1000;
const USUAL_ARRIVAL_MS = 5 * 60 * 1000;
/** For the fields and boundaries around the file. */
const FORM_BYTES = 16 * 1024;

/** Drops a request whose body is slow to arrive. */
export const limitArrival: RequestHandler = (request, response, next) => {
  if (request.get("Content-Length") || request.get("Transfer-Encoding")) {
    const timer = setTimeout(() => {
      if (!request.complete && !response.locals.isArchive) request.destroy();
    }, USUAL_ARRIVAL_MS).unref();
    request.once("close", () => clearTimeout(timer));
  }
  next();
};

function refusalOf(site: Site, error: unknown): unknown {
  const { code, syscall, message: detail } = error as NodeJS.ErrnoException;
  if (code === "LIMIT_FILE_SIZE") return archiveTooLarge(site.imports.limits);
  if (code === "LIMIT_FILE_COUNT") return new Refusal("invalid", "import.oneFile");
  if (code === "ENOSPC") return new Refusal("unavailable", "import.diskFull");
  if (error instanceof Refusal || (syscall && code !== "ECONNRESET")) return error;
  return new Refusal("bad_request", "site.error.malformed", { detail });
}

/**
 * Streams a form's one file to disk, and its fields into `request.body`. Nothing is written for a caller
 * who is not staff, or unless the fields that come before the file make `isGenuine` true.
 */
export async function receiveArchive(
  site: Site,
  request: Request,
  isGenuine: (request: Request) => boolean = () => true,
): Promise<Upload> {
  demand(request.actor, "instructor");
  const { limits } = site.imports;
  if (Number(request.get("Content-Length")) > limits.archiveBytes + FORM_BYTES) throw archiveTooLarge(limits);
  const response = request.res as Response;
  response.locals.isArchive = true;

  const folder = await site.imports.newFolder();
  const parse = multer({
    storage: multer.diskStorage({ destination: (_request, _file, use) => use(null, folder) }),
    defParamCharset: "utf8",
    limits: { files: 1, fileSize: limits.archiveBytes, fields: 8, fieldSize: 1024 },
    fileFilter: (_request, _file, decide) =>
      isGenuine(request) ? decide(null, true) : decide(new Refusal("forbidden", "site.error.staleForm")),
  }).any();
  try {
    await promisify(parse)(request, response);
    const [file] = Array.isArray(request.files) ? request.files : [];
    if (!file) throw new Refusal("invalid", "import.oneFile");
    return { path: file.path, fileName: win32.basename(file.originalname).normalize() || "upload" };
  } catch (error) {
    await removeFolder(folder);
    throw refusalOf(site, error);
  }
}
