import type { ListDescription, SectionDescription } from "./list.js";

/** It describes the list whose problems are in the folders beside it. */
export const LIST_FILE = "training-list.yaml";

type Listed = NonNullable<SectionDescription["problems"]>[number];

function nameOf(listed: Listed): string {
  return typeof listed === "string" ? listed : listed.problem;
}

export function problemNamesIn({ sections = [] }: ListDescription): string[] {
  return sections.flatMap(({ problems = [] }) => problems.map(nameOf));
}

/** The list under the slugs that its problems got on a site, and without those that got none. */
export function withSlugs(list: ListDescription, slugs: ReadonlyMap<string, string>): ListDescription {
  const renamed = (listed: Listed): Listed[] => {
    const problem = slugs.get(nameOf(listed));
    if (!problem) return [];
    return [typeof listed === "string" ? problem : { ...listed, problem }];
  };
  return {
    ...list,
    sections: list.sections?.map((section) => ({ ...section, problems: section.problems?.flatMap(renamed) })),
  };
}
