import type { ProblemPackage } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { append, groupedBy } from "../../rules/lists.js";
import { SECRET_GROUP } from "../../rules/problems/package-files.js";
import { FULL_SCORE, SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { badSetting, pointsOf } from "../defaults.js";
import { arrange, type LooseTest, type Subtask, subtaskName, totalOf } from "../subtasks.js";
import { elementsAt, textAt, type XmlElement } from "../xml/element.js";
import { givesPoints, type PolygonJudging } from "./assets.js";
import { DESCRIPTOR, type PolygonPackage } from "./package.js";
import type { PolygonTest } from "./tests.js";

interface Grouped extends Pick<ProblemPackage, "groups" | "tests"> {
  /** Polygon's name for each group that has one. */
  readonly sourceGroups: ReadonlyMap<string, string>;
}

const PERCENT = "treat-points-from-checker-as-percent";

function sourceGroupsOf(
  listed: readonly PolygonTest[],
  { tests }: Pick<Grouped, "tests">,
): Map<string, string> {
  const own = new Map(listed.map(({ test, group }) => [test.name, group]));
  const all = new Map<string, string[]>();
  for (const { name, group } of tests) append(all, group, own.get(name) ?? "");
  return new Map(
    [...all].flatMap(([name, [first, ...rest]]) =>
      first && rest.every((other) => other === first) ? [[name, first]] : [],
    ),
  );
}

/** Without points, a problem is passed or failed whole, whatever its groups. */
export async function groupTests(
  pkg: PolygonPackage,
  testset: XmlElement,
  listed: readonly PolygonTest[],
  judging: PolygonJudging,
): Promise<Grouped> {
  const settings = new Map(
    elementsAt(testset, "groups/group").map((group) => [group.attributes.name ?? "", group]),
  );
  const statedPoints = (group: string): number | undefined =>
    pointsOf(DESCRIPTOR, "points", settings.get(group)?.attributes.points);
  const members = groupedBy(listed, ({ group }) => group);
  const worth = (group: string): number =>
    statedPoints(group) || totalOf(members.get(group)?.map(({ test }) => test) ?? []);
  const scored = [...members.keys()].some((group) => worth(group) > 0);
  const isSample = ({ sample, group, test }: PolygonTest): boolean =>
    sample &&
    (!scored ||
      (group === ""
        ? !test.points
        : worth(group) === 0 && (members.get(group) ?? []).every((other) => other.sample)));
  const samples = listed.filter(isSample).map(({ test }) => test);
  const secret = (entries: readonly PolygonTest[]): LooseTest[] =>
    entries
      .filter((entry) => !isSample(entry))
      .map(({ test, sample }) => ({ ...test, ...(sample && { shown: true }) }));

  const partial = await givesPoints(judging);
  const percent = [testset, ...elementsAt(pkg.root, "judging")].some(
    (owner) => (owner.attributes[PERCENT] ?? textAt(owner, PERCENT)) === "true",
  );
  const nameOf = (group: string): string =>
    members.get(group)?.every(isSample)
      ? SAMPLE_GROUP
      : subtaskName(group === SAMPLE_GROUP ? "samples" : group || SECRET_GROUP);

  function subtaskOf([group, entries]: [string, PolygonTest[]]): Subtask {
    const policy = settings.get(group)?.attributes["points-policy"] ?? "each-test";
    if (!["each-test", "complete-group"].includes(policy))
      throw badSetting({ file: DESCRIPTOR, name: "points-policy", value: policy });
    const eachTest = policy === "each-test";
    const tests = secret(entries);
    const unequal = tests.some(({ points }) => points !== tests[0]?.points);
    if (partial && percent && eachTest && unequal) throw unsupported(DESCRIPTOR, PERCENT);
    // A checker's number is a part of the test's points, so these must be what it means by full marks.
    const outOf = (test: LooseTest): number =>
      partial && percent ? 100 : eachTest ? (test.points ?? 0) : test.points || worth(group);
    const needs = elementsAt(settings.get(group), "dependencies/dependency").map(
      ({ attributes }) => attributes.group ?? "",
    );
    return {
      name: nameOf(group),
      points: worth(group),
      aggregation: eachTest ? "sum" : partial ? "min" : undefined,
      requires: needs.filter((other) => members.has(other) || !settings.has(other)).map(nameOf),
      tests: tests.map((test) => ({ ...test, points: outOf(test) })),
    };
  }

  // A problem whose tests are all samples is still judged on them.
  const rest = secret(listed).length > 0 ? secret(listed) : samples;
  const subtasks = scored
    ? [...members].filter(([group]) => nameOf(group) !== SAMPLE_GROUP).map(subtaskOf)
    : [
        {
          name: SECRET_GROUP,
          points: FULL_SCORE,
          requires: [SAMPLE_GROUP],
          tests: rest.map((test) => ({ ...test, points: undefined })),
        },
      ];
  const arranged = arrange(samples, subtasks, DESCRIPTOR);
  return { ...arranged, sourceGroups: sourceGroupsOf(listed, arranged) };
}
