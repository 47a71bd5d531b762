// A driver is the code that calls a submission's functions, in the submission's own process.
// It is given calls and never an expected value.
//
// It speaks in lines of ASCII tokens, which single spaces separate. A VALUE is one of these:
//   n              none                  b0  b1       false, true
//   i-12           an integer of any size
//   d1.5  d1e-7    a float, or dinf, d-inf, dnan
//   s6869          a string: its UTF-8 in hex, so the empty one is a lone s
//   l2 V V         a list of two values; t is a tuple and e a set
//   m1 KEY V       a dict of one entry
//   o6869          anything else, described in hex (only in a reply)
//
// Standard input holds a line with a MARK, which is new for each process, and then a line for each call:
//   NAME POSITIONAL KEYWORDS VALUE… (sKEYWORD VALUE)…        median 1 0 l2 i1 i2
// Unless the driver takes `keywords`, they have been put in their places, and KEYWORDS is 0.
//
// For each call in turn, it writes to standard output a line break and one of these lines, and flushes:
//   MARK MICROSECONDS return VALUE (iINDEX VALUE)…   then any arguments, from 0, as the call left them
//   MARK MICROSECONDS raise sCLASS…                  the exception's class, then those it derives from
//   MARK MICROSECONDS slip sSLIP                     the call could not be made: see hints.ts
//
// It reads all its input before the submission's code runs, and sends what that code prints to standard error.
// After a `raise` in a process that has only one call, it ends as an uncaught exception does.
// It may end after any call: the rest go to a new process.
import type { SourceFiles } from "../../languages/types.js";
import type { Message } from "../../rules/message.js";
import type { Inclusion } from "../../rules/problems/jury.js";
import type { Signature } from "../../rules/problems/signature.js";

export interface Driven {
  readonly source: Buffer | SourceFiles;
  readonly inclusion: Inclusion<Buffer>;
}

export interface Driver {
  /** It can make many calls in one process, none of which sees what another left. Otherwise each has its own. */
  readonly batches: boolean;
  /** It can pass arguments by keyword. */
  readonly keywords?: boolean;
  /** Why its language cannot express these functions, if it cannot. */
  obstacle(functions: readonly Signature[]): Message | undefined;
  /** What to compile. No line of the submission changes its number. */
  wrap(source: Buffer | SourceFiles, functions: readonly Signature[], language: string): Driven;
  /** The code that a student starts from. */
  starter(functions: readonly Signature[], language: string): string;
  /** What a reference solution's text says of one of its functions. The calls supply the rest. */
  declared(source: string, name: string): Pick<Signature, "parameters" | "result"> | undefined;
  /** The names of the functions that a source defines, for a hint when one is `missing`. */
  defined?(source: string): string[];
  /** A function's declaration, for hints. Python's is the default. */
  head?(signature: Signature, language: string): string;
}
