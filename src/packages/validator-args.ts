// A test may have arguments of its own for an input validator. They are kept among those of the groups.
import type { ModuleInfo, TestCase } from "../rules/problems/problem.js";

type Named = Pick<TestCase, "group" | "name">;

/** No group has this name, as none holds a slash. */
export function ownArgsKey({ group, name }: Named): string {
  return `${group}/${name}`;
}

/** The module that validates this test, as a member of its group. */
export function moduleFor(module: ModuleInfo, test: Named): ModuleInfo {
  const { programs } = module;
  const key = ownArgsKey(test);
  if (!programs?.validators.some(({ groupArgs }) => groupArgs?.[key])) return module;
  const validators = programs.validators.map((validator) => {
    const own = validator.groupArgs?.[key];
    return own ? { ...validator, groupArgs: { [test.group]: own } } : validator;
  });
  return { ...module, programs: { ...programs, validators } };
}
