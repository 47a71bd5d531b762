import type { LanguageStatus } from "../../languages/types.js";
import type { Site } from "../site.js";

/** The libraries that a judge with these languages has, each as `language:library`. */
export function holdingsOf(languages: readonly Pick<LanguageStatus, "id" | "libraries">[]): string[] {
  return languages.flatMap(({ id, libraries = [] }) =>
    libraries.filter(({ available }) => available).map(({ name }) => `${id}:${name}`),
  );
}

/** What this machine or a worker has installed and lists, with a version of each. */
export async function offeredLibraries(site: Site): Promise<{ name: string; version?: string }[]> {
  const runner = await site.runner();
  await runner.prepare(
    runner.status.languages.filter(({ libraries }) => libraries?.length).map(({ id }) => id),
  );
  const languages = [...site.fleet.languages, ...site.fleet.stock(), ...runner.status.languages];
  const installed = languages.flatMap(({ libraries = [] }) => libraries.filter(({ available }) => available));
  return [...new Map(installed.map((library) => [library.name, library])).values()];
}
