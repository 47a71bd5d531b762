import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import type { Blobs } from "../../blobs/blobs.js";
import { type ZipEntry, zipOf } from "../../files/zip.js";
import { withOutputRoom } from "../../judge/output-room.js";
import { DEFAULT_EXPORT_FORMAT, type ExportFormat } from "../../rules/problems/exports.js";
import type { BuiltProblem } from "../../rules/problems/problem.js";
import { untestedGroups } from "../../rules/problems/states.js";
import { referenceOf } from "../../rules/problems/unit-tests/reference.js";
import { Refusal } from "../../rules/refusal.js";
import { dataFiles } from "./data.js";
import { documentFiles } from "./documents.js";
import { type ExportedFile, storedFiles } from "./entries.js";
import { exportedUuid, fingerprintOf } from "./identity.js";
import { inputValidatorFiles } from "./input-validators.js";
import { layoutOf } from "./layout.js";
import { metadataFile } from "./metadata.js";
import { legalPaths, packageName } from "./names.js";
import { outputValidatorFiles } from "./output-validator.js";
import { planFiles } from "./plan.js";
import { solutionFiles } from "./solutions.js";
import { statementPage } from "./statement-page.js";
import { unitTestParts } from "./unit-tests.js";

function entriesOf(
  slug: string,
  uuid: string,
  built: BuiltProblem,
  format: ExportFormat,
  outputMiB = built.spec.outputLimitMiB,
): ExportedFile[] {
  const { spec, content } = built;
  const layout = layoutOf(spec, format);
  const unit = spec.unitTests && unitTestParts(built);
  const described = [
    metadataFile(uuid, built, layout, outputMiB),
    ...planFiles(slug, layout, built, unit?.settings),
    ...documentFiles(content, layout),
  ];
  if (unit) {
    const solutions = built.materials.solutions.filter((one) => one !== referenceOf(built.materials));
    return [...described, ...unit.files, ...solutionFiles({ ...built, materials: { solutions } }, layout)];
  }
  return [
    ...described,
    ...inputValidatorFiles(layout),
    ...outputValidatorFiles(layout),
    ...Object.entries(spec.included ?? {}).flatMap(([language, { files = {} }]) =>
      storedFiles(`include/${language}`, files, legalPaths(Object.keys(files))),
    ),
    ...solutionFiles(built, layout),
    ...dataFiles(layout),
  ];
}

/** Whether they differ only in what an export leaves out. */
export function exportAlike(one: BuiltProblem, other: BuiltProblem): boolean {
  const filesOf = (built: BuiltProblem): Map<string, unknown> =>
    new Map(
      entriesOf("", "", built, DEFAULT_EXPORT_FORMAT).map((entry) => [
        entry.name,
        "content" in entry && /\.(yaml|json)$/.test(entry.name) ? parse(entry.content) : entry,
      ]),
    );
  return isDeepStrictEqual(filesOf(one), filesOf(other));
}

type Exportable = BuiltProblem & { readonly identity?: string };

/** The files of a problem's ICPC package, by their paths within it. */
export function packageEntries(
  slug: string,
  built: Exportable,
  blobs: Blobs,
  format: ExportFormat,
): ZipEntry[] {
  const [group] = untestedGroups(built.spec);
  if (group !== undefined) throw new Refusal("conflict", "export.needsTests", { group });
  const uuid = exportedUuid(built, built.identity ?? fingerprintOf(slug, built));
  const files = entriesOf(slug, uuid, built, format, withOutputRoom(built.spec, blobs).outputLimitMiB);
  return [...files, ...(format === "domjudge" ? statementPage(built, blobs) : [])].map((entry) =>
    "digest" in entry ? { name: entry.name, path: blobs.path(entry.digest) } : entry,
  );
}

/** A problem as a zipped ICPC package. Its tests are read one at a time, as the stream is. */
export function archiveOf(
  slug: string,
  built: Exportable,
  blobs: Blobs,
  format: ExportFormat,
): { name: string; stream: NodeJS.ReadableStream } {
  const top = packageName(slug);
  const entries = packageEntries(slug, built, blobs, format);
  const placed =
    format === "domjudge" ? entries : entries.map((entry) => ({ ...entry, name: `${top}/${entry.name}` }));
  return { name: `${top}.zip`, stream: zipOf(placed) };
}
