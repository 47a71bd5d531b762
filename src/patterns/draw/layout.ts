import type { Point } from "../../kit/shapes.js";

/** By the vertices' places in their list. */
export type Link = readonly [from: number, to: number];

const LENGTH = 88;
const LEVEL = 68;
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

/** Each tree hangs from the first of `roots` that is in it. Nothing if there is a cycle. */
function hanging(near: readonly number[][], roots: readonly number[], spacing: number): Point[] | undefined {
  const places: Point[] = [];
  const seen = new Set<number>();
  let leaves = 0;
  const hang = (vertex: number, parent: number, depth: number): boolean => {
    if (seen.has(vertex)) return false;
    seen.add(vertex);
    const children = near[vertex]!.filter((other) => other !== parent);
    if (!children.every((child) => hang(child, vertex, depth + 1))) return false;
    const xs = children.map((child) => places[child]![0]);
    places[vertex] = [xs.length > 0 ? (xs[0]! + xs.at(-1)!) / 2 : leaves++ * spacing, depth * LEVEL];
    return true;
  };
  return roots.every((root) => seen.has(root) || hang(root, -1, 0)) ? places : undefined;
}

/** In links. Vertices that nothing connects count as fairly near, which keeps the picture together. */
function distancesOf(near: readonly number[][]): number[][] {
  const all = near.map((_, start) => {
    const steps = new Map([[start, 0]]);
    for (const [vertex, step] of steps)
      for (const next of near[vertex]!) if (!steps.has(next)) steps.set(next, step + 1);
    return steps;
  });
  const far = Math.max(1.2, ...all.flatMap((steps) => [...steps.values()].map((step) => 0.6 * step + 0.5)));
  return all.map((steps) => near.map((_, other) => steps.get(other) ?? far));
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

/** A place for each vertex, or nothing if every way that was tried would hide something. */
export function layOut(
  count: number,
  links: readonly Link[],
  radius: number,
  root?: number,
): Point[] | undefined {
  const near = neighboursOf(count, links);
  const distances = distancesOf(near);
  const reach = distances.map((steps) => Math.max(...steps));
  const central = upTo(count).sort((one, other) => reach[one]! - reach[other]!);
  const isPath = root === undefined && near.every(({ length }) => length <= 2) && count <= 6;
  const ends = upTo(count).filter((vertex) => near[vertex]!.length < 2);
  const forest = hanging(
    near,
    [...(root === undefined ? [] : [root]), ...(isPath ? ends : []), ...central],
    2 * radius + 26,
  );
  if (forest) return isPath && links.length > 0 ? forest.map(([x, y]) => [(y * LENGTH) / LEVEL, x]) : forest;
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
