import type { ModuleInfo } from "../../rules/problems/problem.js";

/**
 * The module with only those generators whose inputs have the size asked for. Beside generators that are
 * programs, a pattern's are stretched to their scale.
 */
export function trueToSize(module: ModuleInfo): ModuleInfo {
  const own = module.generators.filter(({ name }) => Object.hasOwn(module.programs?.generators ?? {}, name));
  return own.length > 0 ? { ...module, generators: own } : module;
}
