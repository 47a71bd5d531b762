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
  badNumber: Some text could not be read as a number. It may be empty, hold several numbers or something else, or be too large for its type. Check how each line of input is split.
  badSize: An array or string was given an impossible size, such as a negative one.
  compileMemory: The compiler ran out of memory.
  compileOutput: The compiler produced too much output.
  compileTime: Compiling took too long.
  corruptedMemory: Memory was corrupted. Look for a write past the end of an array, or memory that is freed twice.
  disk: The program wrote too much to a file.
  divisionByZero: Division by zero.
  endOfInput: The program tried to read past the end of the input. Look for input that is read twice, or a pause that waits for a key.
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
  python2: The program is written for Python 2. In Python 3, write print(x), input() in place of raw_input(), and range() in place of xrange().
  recursionLimit: The recursion went past Python’s limit. If it is meant to go that deep, raise the limit with sys.setrecursionlimit.
  signal: The program was ended by a signal.
  stackOverflow: "Stack overflow: the recursion is endless or too deep, or a local array is too large."
  threads: The program started too many threads.
  trap: The program reached code that should never run. Look for a function without a return, a null pointer or a division by zero.
  unknownName: A name was used that has not been defined. Check its spelling.
  valueCount: There were more or fewer values than variables to take them. Check how each line of input is split.
  waiting: The program was stopped by the clock while it was waiting or sleeping, not computing.
  notFlushed: The program and the judge were both waiting. Did you flush the output after each line?
slip:
  mainType: "main must return int. Write int main() in place of void main(); after #define int long long, write signed main()."
  gets: "{{name}}() is not available: gets was removed from the language. Read a line with fgets(s, sizeof s, stdin), which keeps the line break, or in C++ with getline."
  visualStudio: "{{name}} comes from Visual Studio and is not available here. Use {{plain}}, without the added arguments such as buffer sizes."
  pause: "{{name}}() belongs to the Windows console and is not available here. Remove it: here a program need not pause or clear the screen. To read a character, use getchar()."
  windowsFunction: "{{name}}() is not a standard function, and exists only on Windows. Use a standard one or write your own."
  bool: "In C, {{name}} needs #include <stdbool.h>."
  inline: In C, a function that is only marked inline may be left out of the program. Declare {{name}} as static inline, or remove inline.
  readIntoPointer: Since C++20, cin >> cannot read into a char pointer, as in cin >> s + 1, or into an array whose size is a variable. Read into a std::string or an array of fixed size, or use scanf("%s", s + 1). It compiles as it is in C++14 or C++17, if the problem takes those.
  nameTaken: The standard library already uses the name {{name}}. Give yours another name.
  minMax: C has no {{name}}() of its own, though some Windows compilers add one. Write the function yourself.
  notIncluded: "If you mean {{name}} of the C++ library, it needs its header, or #include <bits/stdc++.h>, and std:: or using namespace std;."
  tooNew: This compiler’s library does not have std::{{name}} yet. For formatted output, use printf or cout.
  oldHeader: "<{{name}}.h> is from before standard C++. Write #include <{{name}}> and using namespace std;."
  missingHeader: There is no header {{header}} here. Only the standard library is available, and capital letters in a header’s name matter.
  missingLibrary: "{{name}} is not available here. Only the standard library is."
  publicClasses: A Java file may have only one public class at its top level. Remove public from all but the class that has main.
  noBreakSpace: Line {{line}} has a no-break space ({{code}}), which looks like a plain space and often comes with code copied from a web page. Type that line’s spaces again, and check the lines after it.
  invisible: Line {{line}} has an invisible character or an unusual space ({{code}}), which often comes with copied code. Delete that line and type it again.
  oddCharacter: Outside its strings and comments, the code has a character that the language does not allow, such as a full-width sign or a no-break space. Type the line that the compiler names again.
site:
  globalBounds: This line goes outside a global array. Check the index, and that the array is large enough.
  localBounds: This line goes outside a local array. Check the index, and that the array is large enough.
  heapBounds: This line goes outside the memory of a container, or of an array from new or malloc. Check the index and the size.
  index: This line uses index {{index}} in an array of size {{length}}. Indexes run from 0 to one less than the size.
  containerIndex: This line uses an index outside a vector, string or other container. Indexes run from 0 to one less than its size.
  emptyContainer: This line takes an element from a container that is empty.
  useAfterFree: This line uses memory that was already freed. A pointer, reference or iterator into a vector goes stale when the vector grows.
  useAfterScope: This line uses a local variable that no longer exists.
  badFree: This line frees memory that was already freed, or never allocated.
  nullPointer: This line uses a null pointer.
  badAddress: This line reaches memory that is not the program’s. Look for an index far outside an array, a pointer that was never set, or a missing & in scanf.
  divisionByZero: This line divides by 0, or takes a remainder modulo 0.
  overflow: "The arithmetic on this line overflows: its result does not fit in {{type}}. Convert to a wider type before calculating, or use an unsigned one if it is meant to wrap around."
  shift: This line shifts by a negative amount, or by more bits than the type has. For a 64-bit result, write 1LL << k.
  stackOverflow: "The stack overflows here: the recursion is endless or too deep, or a local array is too large."
  missingReturn: The function that starts here reaches its end without returning a value.
  exception: This line throws an exception ({{type}}) that nothing catches.
  assertion: An assertion fails on this line.
badFileName: A program cannot have a file named “{{name}}”. Use a short relative path whose parts do not start with - or @.
noSuchMain: The program starts at “{{name}}”, which is not among its files.
tooManyFiles: A program may have at most {{limit}} files.
dialogue: Dialogue (< judge, > your program)
