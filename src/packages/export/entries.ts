import { stringify } from "yaml";
import type { Digest } from "../../rules/problems/problem.js";

/** The format leaves what this folder holds to each tool. */
export const OWN_FOLDER = "generators";

/** One file of an exported package, by its path there. */
export type ExportedFile = { readonly name: string } & (
  | { readonly digest: Digest }
  | { readonly content: string; readonly executable?: boolean }
);

export function storedFiles(
  folder: string,
  files: Readonly<Record<string, Digest>>,
  rename: (path: string) => string,
): ExportedFile[] {
  return Object.entries(files).map(([path, digest]) => ({ name: `${folder}/${rename(path)}`, digest }));
}

/** Quoted so that readers of YAML 1.1, to which `no` and `1:30` are not text, read it rightly too. */
export function yamlFile(name: string, value: object): ExportedFile {
  const content = stringify(value, { aliasDuplicateObjects: false, compat: "yaml-1.1", lineWidth: 0 });
  return { name, content };
}

/** None if it would say nothing. */
export function settingsFile(name: string, settings: object): ExportedFile[] {
  return Object.values(settings).some((value) => value !== undefined) ? [yamlFile(name, settings)] : [];
}

export function shellScript(name: string, ...lines: string[]): ExportedFile {
  return { name, content: ["#!/bin/sh", ...lines, ""].join("\n"), executable: true };
}

/** Nothing in place of an empty list or map, so that its key is left out. */
export function unlessEmpty<Value extends object>(value: Value | undefined): Value | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}
