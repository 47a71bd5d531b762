import { Refusal } from "../refusal.js";

const FAULTS = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)$/, "fault.diskFull"],
  [/^(SQLITE_IOERR|EIO$|EFBIG$)/, "fault.diskFailed"],
  [/^SQLITE_(BUSY|LOCKED)/, "fault.locked"],
] as const;

/** What to say of a full disk or a locked database, which is no fault of the request or job that met it. */
export function storageRefusal(error: unknown): Refusal | undefined {
  const code = String((error as NodeJS.ErrnoException | undefined)?.code);
  const [, key] = FAULTS.find(([codes]) => codes.test(code)) ?? [];
  return key && new Refusal("unavailable", key);
}
