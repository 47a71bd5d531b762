import { isDeepStrictEqual } from "node:util";
import { digestOf } from "../../../blobs/blobs.js";
import { bytesOf } from "../../../files/tree.js";
import type { ProblemPackage } from "../../../packages/package.js";
import type { Account } from "../../../rules/accounts/access.js";
import type { Message } from "../../../rules/message.js";
import { MODULE_FILE } from "../../../rules/problems/package-files.js";
import type { BuiltProblem, ProblemSpec } from "../../../rules/problems/problem.js";
import { type Problem, problemBySlug } from "../../../store/problems/problems.js";
import type { Site } from "../../site.js";
import { carryOver } from "../authoring/pattern/carry-over.js";
import { fetchVersion } from "../versions.js";
import { type ImportTarget, type Incoming, slugFor, storedForm } from "./identify.js";

/** A package, and how it stands to the problem that it is to replace. */
export interface Arrival extends Incoming {
  readonly slug: string;
  readonly known?: Problem;
  readonly differs: "no" | "title" | "more";
  /** What was chosen on the site and does not suit it. */
  readonly dropped?: readonly Message[];
}

/** An export holds a module as a stranger's code, or lacks one that could not be parted from its harness. */
async function standsFor({ pkg, built }: Incoming, { module, groups }: ProblemSpec): Promise<boolean> {
  const names = (all: ProblemSpec["groups"]): string[] => all.map(({ name }) => name);
  if (!module || module.programs || !isDeepStrictEqual(names(groups), names(built.spec.groups))) return false;
  if (module.confined && !built.spec.module) return true;
  const { BUNDLE, bundleOf, MODULE_STUB } = await import("../../../packages/export/plan.js");
  const [stub, bundle] = [pkg.typed?.get(MODULE_FILE), pkg.typed?.get(BUNDLE)];
  if (!stub || !bundle) return false;
  return (
    (await bytesOf(stub)).toString() === MODULE_STUB && digestOf(await bytesOf(bundle)) === bundleOf(module)
  );
}

/** An export's spec, with the parts of the stored one that no package can bring back. */
async function withWhatWasLeftOut(
  incoming: Incoming,
  stored: ProblemSpec,
  current: ProblemSpec,
): Promise<ProblemSpec> {
  const { spec } = incoming.built;
  const { module, personal, plansPersonal } = stored;
  if (await standsFor(incoming, current)) return { ...spec, module, personal };
  const stillPlanned = plansPersonal && isDeepStrictEqual(spec.personal, current.personal);
  return stillPlanned ? { ...spec, personal, plansPersonal } : spec;
}

/** A measured time limit may land a step away from one import to the next. */
function isUnchanged(stored: BuiltProblem, built: BuiltProblem, { timeLimit }: ProblemPackage): boolean {
  const { timeLimitMs } = stored.spec;
  const leeway = typeof timeLimit === "number" ? 0 : timeLimit.stepMs;
  return (
    Math.abs(timeLimitMs - built.spec.timeLimitMs) <= leeway &&
    isDeepStrictEqual(stored, JSON.parse(JSON.stringify({ ...built, spec: { ...built.spec, timeLimitMs } })))
  );
}

export async function arrivalOf(
  site: Site,
  actor: Account,
  incoming: Incoming,
  placement: ImportTarget,
): Promise<Arrival> {
  const { pkg } = incoming;
  const slug = slugFor(site, actor, incoming, placement);
  const known = problemBySlug(site.db, slug);
  if (!known) return { ...incoming, slug, differs: "more" };

  const stored = storedForm(site, known.id);
  const current = { ...stored, spec: fetchVersion(site, known.versionId).spec };
  const { content, spec, materials } = incoming.built;
  const whole = pkg.exported ? await withWhatWasLeftOut(incoming, stored.spec, current.spec) : spec;
  const carried = await carryOver(site, slug, { content, spec: whole, materials }, "import");
  const built = {
    content,
    spec: carried.spec,
    // Its earlier exports must still find it.
    materials: { ...materials, uuid: materials.uuid ?? stored.materials.uuid },
  };
  const exports = pkg.exported ? await import("../../../packages/export/archive.js") : undefined;
  const isSame = (one: BuiltProblem): boolean =>
    isUnchanged(stored, one, pkg) || exports?.exportAlike(current, one) === true;
  if (isSame(built)) return { ...incoming, built, slug, known, differs: "no" };
  const retitled = isSame({ ...built, content: { ...content, title: known.title } });
  return { ...incoming, built, slug, known, differs: retitled ? "title" : "more", dropped: carried.notes };
}
