// The fields of the partial `code-files`, and what its buttons do without JavaScript.
import type { Request } from "express";
import type { NamedFile } from "../../../files/uploads.js";
import { LIMITS } from "../../../rules/limits.js";
import type { CodeFile } from "../../../rules/submissions/code-files.js";
import { field, queryText } from "../../forms.js";

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

function suffixOf(index: number): string {
  return index === 0 ? "" : `:${index}`;
}

export function typedFiles(request: Request): CodeFile[] {
  const files: CodeFile[] = [];
  do {
    const suffix = suffixOf(files.length);
    files.push({
      name: field(request, `file${suffix}`),
      text: withLineFeeds(field(request, `source${suffix}`)),
    });
  } while (request.body?.[`source${suffixOf(files.length)}`] !== undefined);
  return files;
}

export function asBytes(files: readonly CodeFile[]): NamedFile[] {
  return files.map(({ name, text }) => ({ name, bytes: Buffer.from(text) }));
}

/** After the button that was pressed. A lone file is called `usualName` once it has company. */
export function changedFiles(request: Request, files: readonly CodeFile[], usualName: string): CodeFile[] {
  const change = queryText(request, "change");
  if (change === "add" && files.length < LIMITS.sourceFiles) {
    const named = files.map((file) =>
      files.length === 1 ? { ...file, name: file.name || usualName } : file,
    );
    return [...named, { name: "", text: "" }];
  }
  return files.filter((_, index) => files.length === 1 || change !== String(index + 1));
}

/** The partial's context. Its buttons post to `action`. */
export function fileFields(files: readonly CodeFile[], action: string): object {
  return {
    action,
    named: files.length > 1 || files.some(({ name }) => name !== ""),
    several: files.length > 1,
    files: files.map((file, index) => ({ ...file, number: index + 1, suffix: suffixOf(index) })),
  };
}
