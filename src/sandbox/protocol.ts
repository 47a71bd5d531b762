// The other half of supervisor/protocol.c.
import { constants } from "node:os";
import { type Command, type Measurement, type Partner, PROGRAM_FOLDER } from "./types.js";

/** Where a command finds its folders, and where an output too long for the pipe goes. */
interface Places {
  readonly program: string;
  readonly scratch: string;
  readonly spill: string;
}

/** In the supervisor's order. */
const SIDES = ["alone", "submission", "interactor"] as const;

export interface SupervisorRequest extends Command, Partial<Omit<Partner, keyof Command>> {
  readonly side?: (typeof SIDES)[number];
}

// Node will not start if OpenSSL's settings exist but cannot be read, as in the second tier.
const BASE_ENV = { PATH: "/usr/bin:/bin", OPENSSL_CONF: "/dev/null" };

const ROW = [
  "headBytes",
  "stderrBytes",
  "keptBytes",
  "excess",
  "exitCode",
  "signal",
  "cpuMs",
  "wallMs",
  "memoryKiB",
  "stackKiB",
  "outputBytes",
  "spilled",
  "partnerFirst",
  "lateCpuMs",
  "transcriptHeadBytes",
  "transcriptBytes",
] as const;
const ROW_BYTES = ROW.length * 8;
const MOST_KEPT_FILES = 8;

const EXCESSES: readonly Pick<Measurement, "exceeded" | "signal" | "jammed">[] = [
  {},
  { exceeded: "cpu" },
  { exceeded: "wall" },
  { exceeded: "memory" },
  { exceeded: "output" },
  { signal: "SIGKILL" },
  { signal: "SIGXFSZ" },
  {},
  { jammed: true },
];

// Reversed, so that SIGABRT wins over its alias SIGIOT.
const SIGNALS = new Map(
  Object.entries(constants.signals)
    .reverse()
    .map(([name, number]) => [number, name as NodeJS.Signals]),
);

function plainName(name: string): string {
  if (name.includes("/") || /^\.{0,2}$/.test(name)) throw new Error(`Not a plain file name: ${name}`);
  return name;
}

function wholeLimit(limit: number): number {
  if (!(limit >= 0 && limit <= Number.MAX_SAFE_INTEGER)) throw new Error(`Not a limit: ${limit}`);
  return Math.ceil(limit);
}

export function encodeRequest(command: SupervisorRequest, places: Places): Buffer {
  const { cpuMs, wallMs, memoryKiB, outputBytes, tasks, diskBytes } = command.limits;
  const locate = (text: string): string => text.replaceAll(PROGRAM_FOLDER, () => places.program);
  const env = { ...BASE_ENV, HOME: places.scratch, TMPDIR: places.scratch, ...command.env };
  const lists = [
    command.argv.map(locate),
    Object.entries(env).map(([name, value]) => `${name}=${locate(value)}`),
    (command.files ?? []).flatMap(({ name, from }) => [name.split("/").map(plainName).join("/"), from]),
    (command.keep ?? []).map(plainName),
    (command.passing ?? []).map(String),
  ];
  const fields = [
    ...[cpuMs, wallMs, memoryKiB, outputBytes, tasks, diskBytes].map(wholeLimit),
    command.mayStartProcesses ? 1 : 0,
    command.anyAddressSpace ? 1 : 0,
    SIDES.indexOf(command.side ?? "alone"),
    command.transcribed ? 1 : 0,
    command.programFolder ?? "",
    command.stdin ?? "",
    command.outputFile === undefined ? "" : plainName(command.outputFile),
    command.keepIn ?? "",
    places.spill,
    ...lists.flatMap((list) => [list.length, ...list]),
  ];
  if (command.argv.length === 0) throw new Error("A command needs a program.");
  if ((command.keep?.length ?? 0) > MOST_KEPT_FILES) throw new Error("Too many files to keep.");
  if (fields.join("").includes("\0")) throw new Error("A command cannot hold a zero byte.");
  const request = Buffer.from(`size${fields.join("\0")}\0`);
  request.writeUInt32LE(request.length - 4);
  return request;
}

function keptFiles(data: Buffer, names: readonly string[]): Map<string, Buffer> {
  const kept = new Map<string, Buffer>();
  let offset = 0;
  for (const name of names) {
    const size = data.readDoubleLE(offset);
    const start = offset + 8;
    offset = start + Math.max(size, 0);
    if (size >= 0) kept.set(name, data.subarray(start, offset));
  }
  return kept;
}

/** Undefined until the whole reply has arrived. */
export function decodeReply(
  reply: Buffer,
  spill: string,
  { keep, side, transcribed }: SupervisorRequest,
): Measurement | undefined {
  if (reply.length < ROW_BYTES) return undefined;
  const field = (name: (typeof ROW)[number]): number => reply.readDoubleLE(ROW.indexOf(name) * 8);
  const headEnd = ROW_BYTES + field("headBytes");
  const stderrEnd = headEnd + field("stderrBytes");
  const keptEnd = stderrEnd + field("keptBytes");
  if (reply.length < keptEnd + field("transcriptHeadBytes")) return undefined;
  const excess = EXCESSES[field("excess")];
  const output = {
    head: reply.subarray(ROW_BYTES, headEnd),
    bytes: field("outputBytes"),
    ...(field("spilled") ? { path: spill } : {}),
  };
  return {
    ...(field("exitCode") >= 0 && !excess?.signal ? { exitCode: field("exitCode") } : {}),
    // Real-time signals have no names.
    ...(field("signal") ? { signal: SIGNALS.get(field("signal")) ?? "SIGKILL" } : {}),
    ...excess,
    cpuMs: field("cpuMs"),
    wallMs: field("wallMs"),
    memoryKiB: field("memoryKiB"),
    stackKiB: field("stackKiB"),
    ...(output.bytes >= 0 ? { output } : {}),
    stderr: reply.subarray(headEnd, stderrEnd),
    ...(keep ? { kept: keptFiles(reply.subarray(stderrEnd), keep) } : {}),
    ...(transcribed
      ? { transcript: { head: reply.subarray(keptEnd), bytes: field("transcriptBytes") } }
      : {}),
    ...(side === "submission"
      ? { dialogue: { partnerFirst: field("partnerFirst") > 0, lateCpuMs: field("lateCpuMs") } }
      : {}),
  };
}
