import { type Layout, layoutBy, layoutOf } from "./layout.js";
import { WORDS } from "./sheet.js";
import { isUnstated, type Span, type Step, sampleRows, type Walk, type Work } from "./steps.js";
import { isCommon, type Known, nameOf, OWN, priceOf, type Ref, type Row, type Term } from "./terms.js";

/** A step with what it met in the tests. */
export interface Fit {
  readonly step: Step;
  readonly spans: readonly Span[];
  /** A block has `inner` instead. */
  readonly layout?: Layout;
  readonly inner: readonly Fit[];
  /** What the next step may use. */
  readonly known: Known;
  /** The length of the description, with what it leaves unexplained in the tests. */
  readonly price: number;
  /** The same without that, which decides what is tried first. */
  readonly effort: number;
  readonly vague: boolean;
}

export const LINE_PRICE = 3;
export const BLOCK_PRICE = 4;
const ROWS_PRICE = 2;
const MOST_LAYOUT_EFFORT = 14;
const MOST_REFS = 12;
const SAMPLED_ROWS = 60;

function using(known: Known, term: Term | undefined): Known {
  const names = term?.refs.filter(({ step }) => step !== OWN).map(nameOf) ?? [];
  return names.length > 0 ? { refs: known.refs, used: [...known.used, ...names] } : known;
}

function isKnown({ refs }: Term, known: Known): boolean {
  return refs.every(({ step, token }) => known.refs.some((ref) => ref.step === step && ref.token === token));
}

/** What a step costs before its lines are looked at. */
export function basePrice(step: Step, known: Known): number {
  if (step.kind === "line") return LINE_PRICE + (step.length ? 0.5 + priceOf(step.length, known) : 0);
  const { count } = step;
  const counting = isUnstated(count) ? (count.until.length > 0 ? 3 : 8) : priceOf(count, known);
  // Two runs of like rows are likelier than one run with an odd count.
  const oddness = !isUnstated(count) && count.refs.length > 0 && !isCommon(count) ? 2.5 : 0;
  return counting + oddness + (step.kind === "block" ? BLOCK_PRICE : ROWS_PRICE + (step.stride > 1 ? 2 : 0));
}

function refsOf(step: Step, layout: Layout, rows: readonly Row[]): Ref[] {
  if (layout.vague || layout.kind === "choice") return [];
  const width = layout.kind === "fixed" && !layout.lastMayLack ? layout.before : undefined;
  return Array.from({ length: layout.before }, (_, token) => ({ step: step.id, token, width })).filter(
    ({ token }) => rows.every(({ sheet, line }) => sheet.count(line, token) >= 0),
  );
}

/** Where each token counts as a line, the tokens of a row must be of the same kinds in every row. */
function stridedLayout(spans: readonly Span[], stride: number): Layout {
  const [first] = spans;
  const vague = spans.slice(0, SAMPLED_ROWS).some(({ sheet, line, end }) => {
    for (let at = line; at < Math.min(end, line + SAMPLED_ROWS); at++)
      if ((sheet.marks[at]! ^ first!.sheet.marks[first!.line + ((at - line) % stride)]!) & WORDS) return true;
    return false;
  });
  return { kind: "fixed", before: stride, vague, price: vague ? 20 : 0.3 * stride };
}

/** Cases of like lines that count nothing are only rows by another name. */
function isJustRows(inner: readonly Fit[]): boolean {
  const kinds = inner.flatMap(({ spans: [span] }) => (span ? [span.sheet.kindOf(span.line)] : []));
  const isPlain = ({ step, layout }: Fit): boolean =>
    layout?.kind === "fixed" &&
    (step.kind === "line" || (!isUnstated(step.count) && step.count.refs.length === 0));
  return inner.every(isPlain) && new Set(kinds).size === 1;
}

/** Nothing, if the step rests on a number that turns out not to be one. */
export function fitOf(step: Step, walk: Walk, outer: Known, work: Work): Fit | undefined {
  const count = step.kind === "line" ? step.length : step.count;
  const term = count && !isUnstated(count) ? count : undefined;
  if (term && !isKnown(term, outer)) return undefined;
  const spans = walk.spans.get(step.id) ?? [];
  const effort = basePrice(step, outer);
  let price = effort;
  if (count && !term)
    for (const rounds of walk.rounds.get(step.id) ?? []) price += 1.2 * Math.log2(rounds + 1);
  let known = using(outer, term);
  work.left -= 60;

  if (step.kind === "block") {
    const inner: Fit[] = [];
    for (const one of step.steps) {
      const fit = fitOf(one, walk, inner.at(-1)?.known ?? known, work);
      if (!fit) return undefined;
      inner.push(fit);
    }
    if (!term?.refs.length && isJustRows(inner)) price += 30;
    return {
      step,
      spans,
      inner,
      known,
      price: inner.reduce((sum, fit) => sum + fit.price, price),
      effort: inner.reduce((sum, fit) => sum + fit.effort, effort),
      vague: inner.some(({ vague }) => vague),
    };
  }

  const rows = sampleRows(spans, SAMPLED_ROWS, work);
  let layout: Layout | undefined;
  if (step.kind === "rows" && step.stride > 1) layout = stridedLayout(spans, step.stride);
  else layout = step.kind === "line" && step.length ? layoutBy(step.length, rows) : layoutOf(rows, known);
  if (!layout) return undefined;
  if (layout.kind !== "fixed") work.left -= 40 * known.refs.length + 10 * rows.length;
  if (layout.kind === "list") known = using(known, layout.count);
  const added = step.kind === "line" && !step.length ? refsOf(step, layout, rows) : [];
  if (added.length > 0) known = { ...known, refs: [...known.refs, ...added].slice(0, MOST_REFS) };
  return {
    step,
    spans,
    layout,
    inner: [],
    known,
    price: price + layout.price,
    effort: effort + Math.min(layout.price, MOST_LAYOUT_EFFORT),
    vague: layout.vague ?? false,
  };
}
