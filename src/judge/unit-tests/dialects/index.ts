import { FRAMEWORKS, type FrameworkId } from "../../../rules/problems/unit-tests/frameworks.js";
import type { Dialect } from "../dialect.js";
import { cpp } from "./cpp.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";

export const DIALECTS = { python3: python, java, javascript, cpp } as const;

export function dialectOf(framework: FrameworkId): Dialect {
  return DIALECTS[FRAMEWORKS[framework].language];
}
