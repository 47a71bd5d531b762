import { type Family, familyOf } from "../../calls/families.js";
import { groupedBy } from "../../rules/lists.js";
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

/** Tells an author which of these languages students will not be offered, and why. Like reasons are said once. */
export function whyNotOffered(
  languages: readonly { readonly id: string; readonly name: string }[],
  functions: readonly Signature[],
): Message[] {
  const barred = languages.flatMap(({ id, name }) => {
    const reason = obstacleTo(id, functions);
    return reason ? { name, reason } : [];
  });
  return [...groupedBy(barred, ({ reason }) => JSON.stringify(reason)).values()].map((alike) =>
    message("functionDriver.notOffered", {
      languages: alike.map(({ name }) => name).join(", "),
      reason: alike[0]?.reason ?? "",
    }),
  );
}
