import { type Family, familyOf } from "../../calls/families.js";
import { type Message, message } from "../../rules/message.js";
import type { Signature } from "../../rules/problems/signature.js";
import { c } from "./c.js";
import { cpp } from "./cpp.js";
import type { Driver } from "./driver.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";

const DRIVERS: Record<Family, Driver> = { python, javascript, cpp, java, c };

export function driverOf(language: string): Driver | undefined {
  const family = familyOf(language);
  return family && DRIVERS[family];
}

/** Why these functions cannot be written in a language. The reference solution shows that they can in its own. */
export function obstacleTo(language: string, functions: readonly Signature[]): Message | undefined {
  const driver = driverOf(language);
  if (!driver) return message("functionDriver.obstacle.noDriver");
  return driver.obstacle(functions.filter((one) => !one.language || driverOf(one.language) !== driver));
}
