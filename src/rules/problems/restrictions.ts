import { HELP_KINDS, type Help } from "../judging/help.js";
import type { Ways } from "../submissions/work.js";

/** What one source of rules, a contest or an assignment, says about a problem for one person now. */
export interface Restrictions {
  /**
   * How it treats an unpublished problem. `granted` shows it to this person, whatever else is said.
   * `public` shows it to all, unless another source keeps it `secret`.
   */
  readonly sight?: "granted" | "public" | "secret";
  readonly ways?: Ways;
  readonly languages?: readonly string[];
  readonly help?: Help;
  readonly versionId?: number;
  /** No editorial, tags or source, and having solved it unlocks nothing. */
  readonly sealed?: boolean;
  /** A wrong output that was handed in is not set beside the right one. */
  readonly hidesMistakes?: boolean;
  /** It takes no work for now. */
  readonly paused?: boolean;
}

interface OwnRestrictions extends Required<Pick<Restrictions, "ways" | "help" | "versionId">> {
  readonly hidden: boolean;
}

export interface CombinedRestrictions extends OwnRestrictions {
  /** Without it, no source limits them. */
  readonly languages?: readonly string[];
  readonly sealed: boolean;
  readonly hidesMistakes: boolean;
  readonly paused: boolean;
}

/** The languages on every list that is given. */
export function commonLanguages(...lists: (readonly string[] | undefined)[]): readonly string[] | undefined {
  const [first, ...rest] = lists.filter((list) => list !== undefined);
  return first?.filter((id) => rest.every((list) => list.includes(id)));
}

/** The strictest wins. Where that would leave no way to submit, and for the version, the earlier source does. */
export function combineRestrictions(
  own: OwnRestrictions,
  sources: readonly Restrictions[],
): CombinedRestrictions {
  const says = (sight: Restrictions["sight"]): boolean => sources.some((source) => source.sight === sight);
  const help = { ...own.help };
  for (const kind of HELP_KINDS) help[kind] &&= sources.every((source) => source.help?.[kind] ?? true);
  return {
    hidden: own.hidden && !says("granted") && (says("secret") || !says("public")),
    ways: [own, ...sources].find(({ ways = "both" }) => ways !== "both")?.ways ?? "both",
    help,
    versionId: sources.find(({ versionId }) => versionId !== undefined)?.versionId ?? own.versionId,
    languages: commonLanguages(...sources.map(({ languages }) => languages)),
    sealed: sources.some(({ sealed }) => sealed),
    hidesMistakes: sources.some(({ hidesMistakes }) => hidesMistakes),
    paused: sources.some(({ paused }) => paused),
  };
}
