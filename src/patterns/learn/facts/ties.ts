import type { Expr } from "../../model.js";
import { type Column, isString } from "../../outline.js";
import type { Stated } from "../statement/match.js";
import { isCases, type Link, type Survey } from "./survey.js";

/** A bound that follows from earlier values. */
export interface Tie extends Link {
  readonly strictly: boolean;
}

/** How a column depends on what comes before it. */
export interface Ties {
  readonly equal?: Link;
  readonly upper: readonly Tie[];
  readonly lower?: Tie;
  /** It is at least the negative of an earlier value, as in -n..n. */
  readonly mirror?: Link;
  /** The number of things among which each of its values points, such as the vertices. */
  readonly home?: Tie;
  readonly differsFrom: readonly Expr[];
}

/** Bits of evidence. A rule that all tests obey hides no bug that they show, so little is asked. */
const [SLIGHT, FAIR, STRONG] = [1.5, 5, 9];

/** Decides which comparisons that always held are rules, and which are chance. */
class Judge {
  readonly ties = new Map<string, Ties>();
  /** Numbers that say how large the input is. */
  readonly sizes: Set<string>;

  constructor(
    private readonly survey: Survey,
    private readonly stated: ReadonlyMap<string, Stated>,
  ) {
    this.sizes = new Set(survey.counted.keys());
    // Lists and strings show which numbers are sizes, and what is asked of single numbers depends on that.
    for (const round of [1, 2])
      for (const column of survey.columns) {
        const ties = this.#tiesOf(column);
        this.ties.set(column.name, ties);
        const size = isString(column.type) ? ties.equal?.source : ties.home?.source;
        if (round === 1 && size?.type.kind === "integer") this.sizes.add(size.name);
      }
  }

  #says(low?: Column, high?: Column): { strictly: boolean } | undefined {
    const upper = high && this.stated.get(high.name)?.variable.name;
    return low && upper ? this.stated.get(low.name)?.variable.under.get(upper) : undefined;
  }

  /** The statement limits both, and ties neither to the other. */
  #areIndependent(one: Column, other?: Column): boolean {
    const isFree = (column?: Column): boolean => this.stated.get(column?.name ?? "")?.max !== undefined;
    return isFree(one) && isFree(other) && !this.#says(one, other) && !this.#says(other, one);
  }

  /** Like numbers in a row that always rise or always fall, as thresholds do. Tests often repeat them, which is little evidence. */
  #isInChain(column: Column, source: Column | undefined): boolean {
    const { survey, sizes } = this;
    const at = survey.columns.indexOf(column);
    const directionTo = (index: number): number => {
      const [one, next] = [survey.columns[index - 1], survey.columns[index]];
      const link =
        next && survey.links(next.name).find((other) => other.kind === "column" && other.source === one);
      if (!one || !link || link.relation.touches > 0 || link.relation.variety < 2) return 0;
      const ratio = Number(survey.tally(one.name).max) / Number(survey.tally(next.name).max);
      const areAlike =
        ratio > 0.5 &&
        ratio < 2 &&
        [one, next].every(({ name, type }) => !sizes.has(name) && !isString(type));
      return areAlike && survey.tally(next.name).tests >= 6
        ? Number(link.relation.above) - Number(link.relation.below)
        : 0;
    };
    const own = source === survey.columns[at - 1] ? directionTo(at) : 0;
    return own !== 0 && (directionTo(at - 1) === own || directionTo(at + 1) === own);
  }

  #isEqual(column: Column, { relation, source, kind }: Link): boolean {
    if (!relation.isEqual || kind === "product" || this.survey.counted.has(column.name)) return false;
    if (!isString(column.type))
      return relation.variety >= (source ? 6 : 3) && !this.sizes.has(source?.name ?? "");
    const isTelling =
      relation.variety > 1 || this.survey.tally(column.name).max > (kind === "column" ? 2 : 6);
    return isTelling && (source?.type.kind === "integer" || relation.places >= 3);
  }

  #isUpper(column: Column, { relation, source, kind }: Link): boolean {
    if (relation.above || relation.places === 0 || kind === "formula") return false;
    if (this.#says(column, source) || this.#isInChain(column, source)) return true;
    const { evidence, touches, grazes, nears, places } = relation;
    const hits = touches + grazes;
    const tally = this.survey.tally(column.name);
    if (!source) return evidence >= FAIR && (kind === "round" || nears > places / 3);
    if (isString(source.type) && !isString(column.type) && hits === 0) return evidence >= FAIR;
    const counted = this.survey.counted.get(source.name) ?? [];
    if (counted.some((loop) => isCases(loop) && column.loops.includes(loop)))
      return hits >= 2 && evidence >= FAIR;
    if (this.#areIndependent(column, source))
      return evidence >= STRONG && (hits > 0 || (nears > 0 && source.loops.length < column.loops.length));
    if (source.loops.length < column.loops.length) {
      if (isString(column.type)) return hits >= 2 && evidence >= FAIR;
      if (tally.min < -1) return evidence >= STRONG && hits > 0;
      const fills = nears > 0.6 * places && tally.max > 3 && (hits > 0 || this.sizes.has(source.name));
      return fills || (hits > 0 ? evidence >= SLIGHT : evidence >= STRONG && nears > 0);
    }
    if (!this.sizes.has(source.name) || isString(column.type)) return evidence >= FAIR;
    // Small inputs have counts below all those seen, where nothing says that a larger value would be legal.
    if (!this.sizes.has(column.name)) return tally.max > 2 && tally.min >= 0;
    return !relation.isEqual && (evidence >= FAIR || (touches > 0 && touches < places / 2));
  }

  #isLower(column: Column, { relation, source, kind }: Link): boolean {
    if (relation.below || relation.isEqual || kind !== "column" || !source) return false;
    if (this.#says(source, column) || this.#isInChain(column, source)) return true;
    const { evidence, touches, places } = relation;
    if (this.#areIndependent(column, source))
      return (
        evidence >= STRONG &&
        touches > 0 &&
        !this.sizes.has(column.name) &&
        source.loops.length === column.loops.length
      );
    if (source.loops.length < column.loops.length) return evidence >= STRONG && touches > 1;
    if (isString(column.type) !== isString(source.type)) return evidence >= STRONG && touches > 0;
    if (!this.sizes.has(column.name)) return evidence >= (this.sizes.has(source.name) ? STRONG : FAIR);
    if (!this.sizes.has(source.name)) return evidence >= SLIGHT && this.survey.tally(source.name).min >= 0;
    return evidence >= STRONG && touches > 0 && touches < places / 2;
  }

  /** A bound on one side is a hint of its mirror image on the other. */
  #isMirror(column: Column, { relation, source }: Link, uppers: readonly Tie[]): boolean {
    if (relation.below || this.survey.tally(column.name).min >= -1 || this.survey.tally(source!.name).min < 0)
      return false;
    const isUpperToo = uppers.some((tie) => tie.source === source);
    return relation.evidence >= (isUpperToo ? SLIGHT : STRONG) && (isUpperToo || relation.touches > 1);
  }

  /** Other values point among these things from 0, so this one is likely to. */
  #countsFromZero(source: Column | undefined): boolean {
    return [...this.ties].some(
      ([name, { home }]) =>
        source && home?.source === source && home.strictly && this.survey.tally(name).hasZero,
    );
  }

  #isStrictlyBelow(column: Column, { relation, source, kind }: Link): boolean {
    if (relation.touches > 0) return false;
    const isIndex = source && source.loops.length < column.loops.length;
    const said = this.#says(column, source);
    if (isIndex || kind === "product")
      return (
        this.survey.tally(column.name).hasZero ||
        this.#countsFromZero(source) ||
        (said?.strictly ?? relation.grazes > 2)
      );
    return (
      said?.strictly ??
      (this.#countsFromZero(source) || relation.grazes > 0 || !this.sizes.has(source?.name ?? ""))
    );
  }

  #differs(column: Column, { relation, source, kind }: Link, home: Tie | undefined): boolean {
    if (!relation.differs || !relation.below || !relation.above || column.type.kind !== "integer")
      return false;
    if (kind === "round") return home !== undefined && relation.expectedTouches >= 2;
    if (source?.type.kind !== "integer" || source.loops.length < column.loops.length) return false;
    if (home && this.ties.get(source.name)?.home?.source === home.source) return relation.places >= 5;
    // Two numbers with the same limit are equal in the test that takes both to it, unless they may not be.
    const [said, otherSaid] = [column, source].map(({ name }) => this.stated.get(name));
    const shareLimits = said?.max !== undefined && said.max === otherSaid?.max && said.min === otherSaid.min;
    const areValues = !this.sizes.has(column.name) && !this.sizes.has(source.name);
    if (areValues && shareLimits && column.loops.length === 0) return relation.variety >= 15;
    const [own, other] = [column, source].map(({ name }) => {
      const { min, max } = this.survey.tally(name);
      return Math.max(-Number(min), Number(max));
    });
    const areAlike = own! <= 2 * other! && other! <= 2 * own! && areValues;
    return areAlike && relation.expectedTouches + relation.variety / 50 >= (column.loops.length > 0 ? 6 : 1);
  }

  #tiesOf(column: Column): Ties {
    const { survey } = this;
    const links = survey.links(column.name).filter(({ kind }) => kind !== "mirror");
    const equals = links.filter((link) => this.#isEqual(column, link));
    const equal = equals.find(({ source }) => !survey.counted.has(source?.name ?? "")) ?? equals[0];
    if (equal) return { equal, upper: [], differsFrom: [] };

    const closeness = ({ relation }: Link): number =>
      (2 * relation.touches + relation.grazes + relation.nears / 2) / relation.places;
    const uppers = links
      .filter((link) => this.#isUpper(column, link))
      .sort((one, other) => closeness(other) - closeness(one))
      .map((link) => ({ ...link, strictly: this.#isStrictlyBelow(column, link) }));
    const isOuter = ({ source, kind }: Link): boolean =>
      kind === "product" || (source !== undefined && source.loops.length < column.loops.length);
    const outers = uppers.filter(isOuter).filter(({ source }) => source || uppers.length === 1);
    const outer = outers.find(({ source }) => this.#says(column, source)) ?? this.#tightest(outers)[0];
    const near = this.#unimplied(uppers.filter((link) => !isOuter(link)))
      .filter(
        ({ relation, source }, at) =>
          at === 0 || (at === 1 && (relation.touches + relation.grazes > 0 || this.#says(column, source))),
      )
      .filter((_, at) => at === 0 || !outer);
    const isImplied = near.some(
      ({ source }) => !source || (outer?.source && survey.isAtMost(source, outer.source)),
    );
    const isPointer = outer?.source && column.type.kind === "integer" && survey.tally(column.name).min >= -1;
    const home = isPointer ? outer : undefined;

    const lowers = links.filter((link) => this.#isLower(column, link));
    const lower = lowers.findLast(({ source }) =>
      lowers.every((other) => other.source === source || !survey.isAtMost(source!, other.source!)),
    );
    const upper = outer && !isImplied ? [...near, outer] : near;
    return {
      upper,
      home,
      mirror: survey
        .links(column.name)
        .find((link) => link.kind === "mirror" && this.#isMirror(column, link, uppers)),
      lower: lower && {
        ...lower,
        strictly: lower.relation.touches === 0 && (this.#says(lower.source, column)?.strictly ?? true),
      },
      differsFrom: links
        .filter((link) => this.#differs(column, link, home))
        .map(({ relation }) => relation.other.expr),
    };
  }

  /** Leaves out each bound that follows from another by the ties found so far. */
  #unimplied(ties: readonly Tie[]): Tie[] {
    const isTiedBelow = ({ source: one }: Tie, { source: other }: Tie): boolean =>
      Boolean(one && other) &&
      (this.ties.get(one!.name)!.upper.some(({ source }) => source === other) ||
        this.ties.get(other!.name)!.lower?.source === one);
    return ties.filter((tie) => !ties.some((other) => isTiedBelow(other, tie)));
  }

  /** Leaves out each bound that another is always below. */
  #tightest(ties: readonly Tie[]): Tie[] {
    const isBelow = (one: Tie, other: Tie): boolean =>
      Boolean(one.source && other.source && this.survey.isAtMost(one.source, other.source));
    return ties.filter(
      (tie) => !ties.some((other) => other !== tie && isBelow(other, tie) && !isBelow(tie, other)),
    );
  }
}

export interface Dependence {
  readonly ties: ReadonlyMap<string, Ties>;
  readonly sizes: ReadonlySet<string>;
}

export function dependenceOf(survey: Survey, stated: ReadonlyMap<string, Stated>): Dependence {
  return new Judge(survey, stated);
}
