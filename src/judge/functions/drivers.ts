import type { Driver } from "./driver.js";

const DRIVERS: readonly Driver[] = [];

export function driverOf(language: string): Driver | undefined {
  return DRIVERS.find(({ languages }) => languages.test(language));
}
