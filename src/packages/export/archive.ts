import type { Blobs } from "../../blobs/blobs.js";
import { zipOf } from "../../files/zip.js";
import type { BuiltProblem } from "../../rules/problem.js";
import { untestedGroups } from "../../rules/problem-states.js";
import { Refusal } from "../../rules/refusal.js";
import { dataFiles } from "./data.js";
import { documentFiles } from "./documents.js";
import { type Entry, storedFiles } from "./entries.js";
import { inputValidatorFiles } from "./input-validators.js";
import { layoutOf } from "./layout.js";
import { metadataFile } from "./metadata.js";
import { legalPaths, packageName } from "./names.js";
import { outputValidatorFiles } from "./output-validator.js";
import { planFiles } from "./plan.js";
import { solutionFiles } from "./solutions.js";

function entriesOf(slug: string, built: BuiltProblem): Entry[] {
  const { spec, content } = built;
  const layout = layoutOf(spec);
  return [
    metadataFile(slug, built, layout),
    ...planFiles(spec, layout),
    ...documentFiles(content),
    ...inputValidatorFiles(spec),
    ...outputValidatorFiles(spec),
    ...Object.entries(spec.included ?? {}).flatMap(([language, { files = {} }]) =>
      storedFiles(`include/${language}`, files, legalPaths(Object.keys(files))),
    ),
    ...solutionFiles(built, layout),
    ...dataFiles(spec, layout),
  ];
}

/** A problem as a zipped ICPC package. Its tests are read one at a time, as the stream is. */
export function archiveOf(
  slug: string,
  built: BuiltProblem,
  blobs: Blobs,
): { name: string; stream: NodeJS.ReadableStream } {
  const [group] = untestedGroups(built.spec);
  if (group !== undefined) throw new Refusal("conflict", "export.needsTests", { group });
  const top = packageName(slug);
  const entries = entriesOf(slug, built).map((entry) => {
    const name = `${top}/${entry.name}`;
    return "digest" in entry ? { name, path: blobs.path(entry.digest) } : { ...entry, name };
  });
  return { name: `${top}.zip`, stream: zipOf(entries) };
}
