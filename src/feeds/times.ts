import { z } from "zod";
import { HOUR_MS } from "../rules/durations.js";

const SPAN = /^([+-]?)(\d{1,6}):([0-5]\d):([0-5]\d)(?:\.(\d+))?$/;

function spanMs(text: string): number {
  const [, sign, hours, minutes, seconds, fraction = ""] = SPAN.exec(text) ?? [];
  const whole = (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);
  const ms = whole * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
  return sign === "-" ? 0 - ms : ms;
}

/** Such as `-1:05:00.250`, as milliseconds. */
export const span = z.string().regex(SPAN).transform(spanMs);

/** ISO 8601 with a zone, which may be as short as `-05`, as milliseconds since 1970. */
export const instant = z
  .string()
  .transform((text) =>
    text.replace(/([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = "00") => `${hours}:${minutes}`),
  )
  .pipe(z.iso.datetime({ offset: true }))
  .transform(Date.parse);

export function spanText(ms: number): string {
  const withinHour = new Date(ms).toISOString().slice(-10, -1);
  return `${Math.floor(ms / HOUR_MS)}:${withinHour}`;
}
