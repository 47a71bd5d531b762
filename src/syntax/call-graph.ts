import type { Names } from "./names.js";
import type { Routine } from "./outline.js";
import type { Use } from "./uses.js";

/** A call among these by which a function comes to run itself, directly or through others. */
export function recursiveCall(calls: readonly Use[]): Use | undefined {
  const edges = new Map<Routine, { use: Use; callee: Routine }[]>();
  for (const use of calls) {
    if (!use.within) continue;
    const own = edges.get(use.within) ?? [];
    for (const callee of use.callees?.routines ?? []) own.push({ use, callee });
    edges.set(use.within, own);
  }
  const states = new Map<Routine, "open" | "done">();
  for (const start of edges.keys()) {
    const trail = [start];
    for (let routine = trail.at(-1); routine; routine = trail.at(-1)) {
      const edge = edges.get(routine)?.pop();
      states.set(routine, edge ? "open" : "done");
      if (!edge) trail.pop();
      else if (states.get(edge.callee) === "open") return edge.use;
      else if (!states.has(edge.callee)) trail.push(edge.callee);
    }
  }
  return undefined;
}

/** The names that code outside any function, or in one of `entries`, comes to mention. No other function can run. */
export function liveNames({ files }: Names, entries: readonly string[]): Set<string> {
  const live = new Set(entries);
  const mentions = new Map<string, string[]>();
  for (const { code, scopes, outline } of files) {
    const definitions = new Set(outline.routines.map(({ at }) => at));
    for (const [index, { routine }] of scopes.entries()) {
      const name = code.nameAt(index);
      const isDeclared =
        definitions.has(index) || code.tokens[index]?.node.parent?.name === "FunctionDeclarator";
      if (!name || isDeclared) continue;
      if (!routine || routine.unbidden) live.add(name);
      else if (!mentions.get(routine.name)?.push(name)) mentions.set(routine.name, [name]);
    }
  }
  for (const name of live) for (const mentioned of mentions.get(name) ?? []) live.add(mentioned);
  return live;
}
