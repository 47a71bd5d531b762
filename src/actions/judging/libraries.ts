import type { LanguageStatus } from "../../languages/types.js";
import type { Site } from "../site.js";

export type Stocked = Pick<LanguageStatus, "id" | "libraries">;

/** A language's id, and a library of it. */
export type Holding = readonly [language: string, library: string];

function holdingsOf(languages: readonly Stocked[]): Holding[] {
  return languages.flatMap(({ id, libraries = [] }) =>
    libraries.filter(({ available }) => available).map(({ name }) => [id, name] as const),
  );
}

/** What this machine or a worker has installed and lists, with a version of each. */
export async function offeredLibraries(site: Site): Promise<{ name: string; version?: string }[]> {
  const runner = await site.runner();
  await runner.prepare(
    runner.status.languages.filter(({ libraries }) => libraries?.length).map(({ id }) => id),
  );
  const all = [...site.fleet.languages, ...runner.status.languages].flatMap(
    ({ libraries = [] }) => libraries,
  );
  return [
    ...new Map(all.filter(({ available }) => available).map((library) => [library.name, library])).values(),
  ];
}

/**
 * The libraries that a judge lacks and another one has, so that it leaves their problems to that one.
 * Where nobody has a library, whoever takes the job says so.
 */
export function lackedBy(own: readonly Stocked[], all: readonly Stocked[]): Holding[] {
  const held = new Set(holdingsOf(own).map(String));
  return holdingsOf(all).filter((holding) => !held.has(String(holding)));
}
