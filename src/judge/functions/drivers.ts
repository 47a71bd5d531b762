import type { Driver } from "./driver.js";
import { python } from "./python.js";

const DRIVERS: readonly Driver[] = [python];

export function driverOf(language: string): Driver | undefined {
  return DRIVERS.find(({ languages }) => languages.test(language));
}
