import type { Message } from "../rules/message.js";

/** In `argv` and `env`, stands for where `programFolder` appears to the command. */
export const PROGRAM_FOLDER = "{program}";

export interface Limits {
  /** Of all its threads and, for a compiler, all its processes. */
  readonly cpuMs: number;
  readonly wallMs: number;
  /** Resident memory. The stack may use all of it. */
  readonly memoryKiB: number;
  readonly outputBytes: number;
  /** Threads and processes at once. */
  readonly tasks: number;
  /** All that it writes in its scratch folder. */
  readonly diskBytes: number;
}

/** A command starts in a fresh, empty scratch folder, which is also its HOME and TMPDIR. It has no /tmp. */
export interface Command {
  /** The first is an absolute path, or lies under PROGRAM_FOLDER. */
  readonly argv: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly limits: Limits;
  /** A folder that this command alone may read and run. It must come from `Sandbox.makeFolder`. */
  readonly programFolder?: string;
  /** A file to read as standard input; without one, input is empty. */
  readonly stdin?: string;
  /** Copied into the scratch folder first. A name may have folders. */
  readonly files?: readonly { readonly name: string; readonly from: string }[];
  /** The scratch file to take as the output, in place of standard output. */
  readonly outputFile?: string;
  /** After exit status 0, the scratch folder's regular files and folders are copied here. */
  readonly keepIn?: string;
  /** At most eight files of the scratch folder to read back, however it ends. */
  readonly keep?: readonly string[];
  /** For compilers. Anything else may start threads but no process. */
  readonly mayStartProcesses?: boolean;
  /** Lifts the backstop on address space, for sanitizers, which reserve terabytes. */
  readonly anyAddressSpace?: boolean;
}

/** A command to run with another, each one's standard output being the other's input. */
export interface Partner extends Command {
  /** When it ends in any other way than with one of these exit statuses, the other is stopped. */
  readonly passing: readonly number[];
  /** Writes down what the two say, and holds what the other has not read yet. It slows each exchange. */
  readonly transcribed?: boolean;
}

export interface Output {
  /** At most the first 64 KiB. */
  readonly head: Buffer;
  readonly bytes: number;
  /** Set only when `head` is not all of it and the command ended normally. The caller deletes this file. */
  readonly path?: string;
}

/** What happened, never a verdict. A failure of the sandbox itself is thrown instead. */
export interface Measurement {
  /** The limit that it was stopped for or found to have passed, if any. */
  readonly exceeded?: "cpu" | "wall" | "memory" | "output";
  /** One of these two is set, unless the sandbox stopped it for one of the limits above, or because its partner failed. */
  readonly exitCode?: number;
  /** Where the kernel could not refuse them, too many tasks end in SIGKILL and too much on disk in SIGXFSZ. */
  readonly signal?: NodeJS.Signals;
  readonly cpuMs: number;
  readonly wallMs: number;
  readonly memoryKiB: number;
  /** The main thread's stack when last polled. Near `memoryKiB`, it tells a runaway recursion. */
  readonly stackKiB?: number;
  /** Undefined only when `outputFile` was not written. */
  readonly output?: Output;
  /** Its start and its end, at most 64 KiB in all. */
  readonly stderr: Buffer;
  /** The first 64 KiB of each file of `keep` that it wrote. */
  readonly kept?: ReadonlyMap<string, Buffer>;
  /** Of a partner that was `transcribed`. Its own lines start with `< `, and the other's with `> `. */
  readonly transcript?: Output;
  /** A partner that was not `transcribed` was stopped, because each of the two waited for the other to read. */
  readonly jammed?: boolean;
  /** For a command that had a partner, whose busy time does not count against its `wallMs`. */
  readonly dialogue?: {
    readonly partnerFirst: boolean;
    /** What both used in the second half of the limit on `wallMs`. */
    readonly lateCpuMs: number;
  };
}

export type Measurements = [own: Measurement, partner: Measurement];

export interface Turn {
  /** Waits for a supervisor behind every command that is not in the background. */
  readonly background?: boolean;
  /** Its job has had the sandbox for long, so in the background it also waits behind the jobs that have not. */
  readonly lengthy?: boolean;
}

export const TIERS = ["namespaces", "landlock"] as const;
export type Tier = (typeof TIERS)[number];

/** What this machine offers, for `assay doctor` and the admin's page. */
export interface SandboxStatus {
  /** Undefined when nothing can be confined here. */
  readonly tier?: Tier;
  /** Why not, and how to fix it. */
  readonly obstacle?: Message;
  readonly features: readonly {
    readonly name: Message;
    readonly available: boolean;
    readonly advice?: Message;
  }[];
}
