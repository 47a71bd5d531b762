/** A C program that reads a and b, and then does `body`. */
export function inC(body = 'printf("%d\\n", a + b);') {
  return `#include <stdio.h>\nint main(void) { int a, b; if (scanf("%d %d", &a, &b) != 2) return 9; ${body} }\n`;
}
