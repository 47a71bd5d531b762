import type { Point } from "../../kit/shapes.js";

/** By the vertices' places in their list. */
export type Link = readonly [from: number, to: number];

const LENGTH = 88;
const LEVEL = 68;
const WIDTH = 330;
const STARTS = 12;
const ROUNDS = 60;
const GOLDEN = 2.399963;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const apart = (one: Point, other: Point): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

function neighboursOf(count: number, links: readonly Link[]): number[][] {
  return upTo(count).map((vertex) =>
    upTo(count).filter(
      (other) => other !== vertex && links.some((link) => link.includes(vertex) && link.includes(other)),
    ),
  );
}

function hanging(near: readonly number[][], root: number, spacing: number): Point[] {
  const places: Point[] = [];
  let leaves = 0;
  const hang = (vertex: number, parent: number, depth: number): number => {
    const xs = near[vertex]!.filter((other) => other !== parent).map((child) =>
      hang(child, vertex, depth + 1),
    );
    places[vertex] = [xs.length > 0 ? (xs[0]! + xs.at(-1)!) / 2 : leaves++ * spacing, depth * LEVEL];
    return places[vertex][0];
  };
  hang(root, -1, 0);
  return places;
}

/** How many links away each vertex is that can be reached. */
function stepsFrom(start: number, near: readonly number[][]): Map<number, number> {
  const steps = new Map([[start, 0]]);
  for (const [vertex, step] of steps)
    for (const next of near[vertex]!) if (!steps.has(next)) steps.set(next, step + 1);
  return steps;
}

/** Moves each vertex to where its distances from the others are nearest to those in the graph. */
function relaxed(distances: readonly number[][], start: number): Point[] {
  const places = distances.map((_, vertex): Point => {
    const angle = GOLDEN * (vertex + 1) ** (1 + start / 7);
    return [LENGTH * Math.cos(angle), LENGTH * Math.sin(angle)];
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [vertex, steps] of distances.entries()) {
      const here = places[vertex]!;
      let [x, y, total] = [0, 0, 0];
      for (const [other, there] of places.entries()) {
        if (other === vertex) continue;
        const weight = steps[other]! ** -2;
        const stretch = (steps[other]! * LENGTH) / (apart(here, there) || 1);
        x += weight * (there[0] + (here[0] - there[0]) * stretch);
        y += weight * (there[1] + (here[1] - there[1]) * stretch);
        total += weight;
      }
      places[vertex] = [x / total, y / total];
    }
  }
  return places;
}

/** Turned so that the two vertices farthest apart lie level, with the earlier on the left. */
function level(places: readonly Point[]): Point[] {
  const pairs = places.flatMap((one, index) => places.slice(index + 1).map((other) => [one, other] as const));
  const lengths = pairs.map(([one, other]) => Math.round(apart(one, other)));
  const [from, to] = pairs[lengths.indexOf(Math.max(...lengths))]!;
  const [cos, sin] = [(to[0] - from[0]) / apart(from, to), (to[1] - from[1]) / apart(from, to)];
  return places.map(([x, y]) => [x * cos + y * sin, y * cos - x * sin]);
}

export function distanceToLine(point: Point, from: Point, to: Point): number {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const share = Math.min(
    1,
    Math.max(0, ((point[0] - from[0]) * x + (point[1] - from[1]) * y) / (x * x + y * y || 1)),
  );
  return apart(point, [from[0] + share * x, from[1] + share * y]);
}

/** A line through a vertex reads as two lines, which is far worse than a crossing. */
function clutter(places: readonly Point[], links: readonly Link[], radius: number): number {
  const side = ([from, to]: Link, vertex: number): number => {
    const [a, b, c] = [places[from]!, places[to]!, places[vertex]!];
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  };
  const splits = (one: Link, [from, to]: Link): boolean => side(one, from) * side(one, to) < 0;
  const crossings = links.flatMap((one) => links.filter((other) => splits(one, other) && splits(other, one)));
  const covered = places.flatMap((place, vertex) => [
    ...links.filter(
      (link) =>
        !link.includes(vertex) && distanceToLine(place, places[link[0]]!, places[link[1]]!) < radius + 8,
    ),
    ...places.filter((other) => other !== place && !(apart(place, other) > 2 * radius + 16)),
  ]);
  return crossings.length + 1000 * covered.length;
}

function layOutConnected(
  count: number,
  links: readonly Link[],
  radius: number,
  root: number,
): Point[] | undefined {
  const near = neighboursOf(count, links);
  const distances = upTo(count).map((start) => {
    const steps = stepsFrom(start, near);
    return upTo(count).map((other) => steps.get(other)!);
  });
  if (near.flat().length === 2 * (count - 1)) {
    const reach = distances.map((steps) => Math.max(...steps));
    const end = reach.indexOf(count - 1);
    if (root < 0 && end >= 0 && count <= 5) return distances[end]!.map((steps) => [steps * LENGTH, 0]);
    return hanging(near, root < 0 ? reach.indexOf(Math.min(...reach)) : root, 2 * radius + 26);
  }
  const ring = upTo(count).map((vertex): Point => {
    const [angle, size] = [(2 * Math.PI * vertex) / count, Math.max(70, 20 * count)];
    return [size * Math.sin(angle), -size * Math.cos(angle)];
  });
  const tries = upTo(STARTS).map((start) => level(relaxed(distances, start)));
  const roomy = tries.map((places) => places.map(([x, y]): Point => [1.35 * x, 1.35 * y]));
  const scored = [...tries, ...roomy, ring].map((places) => ({
    places,
    score: clutter(places, links, radius),
  }));
  const best = scored.reduce((one, other) => (other.score < one.score ? other : one));
  return best.score < 1000 ? best.places : undefined;
}

/**
 * A place for each vertex, or nothing if every way that was tried would hide something. Parts that
 * nothing connects stand side by side, in rows.
 */
export function layOut(
  count: number,
  links: readonly Link[],
  radius: number,
  root = -1,
): Point[] | undefined {
  const near = neighboursOf(count, links);
  const places: Point[] = [];
  const gap = 2 * radius + 34;
  let [left, top, bottom] = [0, 0, 0];
  for (const start of upTo(count)) {
    if (places[start]) continue;
    const part = [...stepsFrom(start, near).keys()].sort((one, other) => one - other);
    const own = links
      .filter(([from]) => part.includes(from))
      .map(([from, to]): Link => [part.indexOf(from), part.indexOf(to)]);
    const laid = layOutConnected(part.length, own, radius, part.indexOf(root));
    if (!laid) return undefined;
    const [xs, ys] = [laid.map(([x]) => x), laid.map(([, y]) => y)];
    const [minX, minY] = [Math.min(...xs), Math.min(...ys)];
    const width = Math.max(...xs) - minX;
    if (left > 0 && left + width > WIDTH) [left, top] = [0, bottom + gap];
    for (const [index, [x, y]] of laid.entries()) places[part[index]!] = [left + x - minX, top + y - minY];
    left += width + gap;
    bottom = Math.max(bottom, top + Math.max(...ys) - minY);
  }
  return places;
}
