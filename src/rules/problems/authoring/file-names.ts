/** A name that can stand in a Markdown link and in a folder on any system. It may be empty. */
export function uploadName(path: string): string {
  return path
    .replace(/^.*[/\\]/s, "")
    .normalize()
    .replace(/[^\p{L}\p{N}\p{M}_.+-]+/gu, "-")
    .replace(/^[.-]+/, "");
}

/** The one of `files` that a text means by a path: an upload may still go by the name that it had. */
export function fileMeant(files: Readonly<Record<string, unknown>>, path: string): string | undefined {
  return [path, uploadName(path)].find((name) => Object.hasOwn(files, name));
}
