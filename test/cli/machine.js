import { assay } from "../support/cli.js";

/** Whether to skip tests that need these languages, or all. In CI they run, and fail. */
export async function lacks(...ids) {
  if (process.env.CI === "true") return false;
  const { languages } = JSON.parse((await assay(["doctor", "--json"])).stdout);
  return languages.some(({ id, available }) => !available && (ids.length === 0 || ids.includes(id)));
}

/** A C program that reads a and b, and then does `body`. */
export function inC(body = 'printf("%d\\n", a + b);') {
  return `#include <stdio.h>\nint main(void) { int a, b; if (scanf("%d %d", &a, &b) != 2) return 9; ${body} }\n`;
}
