unknown: "There is no language “{{language}}”. Choose one of: {{known}}."
unavailable: "{{language}} cannot be judged on this machine. {{reason}}"
missing: No working {{program}} was found on the PATH. Install it and start Assay again.
install: "No working {{program}} was found on the PATH. Install it (on Debian or Ubuntu: {{install}}) and start Assay again."
selfTestFailed: "It is installed, but a small test program did not print “hello” in the sandbox: {{detail}}"
badConfig: "{{file}} is not right: {{detail}}"
cause:
  aborted: The program aborted itself.
  arithmetic: "Division by zero: an integer was divided by 0, or taken modulo 0 (or, rarely, the smallest integer by −1)."
  assertion: An assertion failed.
  badAccess: Invalid memory access. Look for an index outside an array, an array that is too small, or an empty container.
  badIndex: An index was out of range.
  badNumber: Some text could not be read as a number. It may be empty, hold something else, or be too large for its type.
  badSize: An array or string was given an impossible size, such as a negative one.
  compileMemory: The compiler ran out of memory.
  compileOutput: The compiler produced too much output.
  compileTime: Compiling took too long.
  corruptedMemory: Memory was corrupted. Look for a write past the end of an array, or memory that is freed twice.
  disk: The program wrote too much to a file.
  divisionByZero: Division by zero.
  endOfInput: The program tried to read past the end of the input.
  exception: The program stopped on an error that it did not handle.
  exitStatus: The program ended with an exit status other than 0.
  file: The program tried to open a file that it does not have. Check where the problem says the input comes from.
  forbidden: The program asked the system for something that is not allowed here, such as a new process or the network.
  hugeGlobals: "The global arrays are too large: together they pass 2 GiB."
  missingKey: A key was looked up that is not in the dictionary, map or set.
  missingModule: The program imports a module that is not here. Only the standard library is available.
  noMain: The program has no main function to start from.
  noOutputFile: The program did not write {{file}}. This problem takes the output from that file.
  nullValue: "The program used a value that is not there: a null pointer, null, None or undefined."
  outOfMemory: The program asked for more memory than it may have.
  process: The program tried to start another process, which is not allowed.
  recursionLimit: The recursion went past Python’s limit. If it is meant to go that deep, raise the limit with sys.setrecursionlimit.
  signal: The program was ended by a signal.
  stackOverflow: "Stack overflow: the recursion is endless or too deep, or a local array is too large."
  threads: The program started too many threads.
  trap: The program reached code that should never run. Look for a function without a return, a null pointer or a division by zero.
  unknownName: A name was used that has not been defined. Check its spelling.
  valueCount: There were more or fewer values than variables to take them. Check how each line of input is split.
  waiting: The program was stopped by the clock while it was waiting or sleeping, not computing.
