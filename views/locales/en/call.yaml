onLine: "Line {{line}}: {{reason}}"
noDriver: These functions cannot be written in {{language}}.
noStreams: A function gets its arguments from a call, so it uses no input or output files.
bad:
  empty: Type a call, such as median([3, 1, 2]).
  notACall: "“{{found}}” is not a call. Write one such as median([3, 1, 2]), or start a comment with #."
  notALiteral: A value should stand at “{{found}}”. Write each argument out as a number, a string in quotes, a list, a tuple, a set or a dict.
  computed: Arguments are never worked out, so write the value itself in place of the expression at “{{found}}”.
  lookalike: Type {{meant}} in place of {{found}}.
  separator: A comma or {{close}} is missing before “{{found}}”.
  unclosed: A closing {{close}} is missing.
  unfinished: The call ends before its brackets are closed.
  openString: A string lacks its closing {{quote}}.
  escape: The escape {{found}} in a string stands for no character.
  leftOver: “{{found}}” is left over. Write one call a line.
  statedResult: Leave out “{{found}}”. The reference solution gives each call's result.
  twice: The argument {{name}} is given twice.
  afterKeyword: “{{found}}” needs a name, because it follows a named argument.
  unhashable: A list, set or dict cannot be a key or a member of a set. Use a tuple.
  halfDict: Within braces, give every item a colon and a value for a dict, or none for a set.
  tooDeep: Values may be nested at most {{most}} deep.
  tooLong: A call may be at most {{mib}} MiB long.
  longNumber: A number may have at most {{most}} digits.
  tooMany: A list may hold at most {{most}} calls.
  unknownFunction: This problem has no function {{name}}. It has {{known}}.
  tooManyArguments: There are too many arguments for {{head}}.
  unknownKeyword: "{{head}} has no parameter {{name}}."
  missingArgument: "{{head}} needs a value for {{name}}."
wrong:
  returns:
    returns: "{{call}} returned {{actual}}, expected {{expected}}."
    raises: "{{call}} returned {{actual}}, but should raise {{expected}}."
  raises:
    returns: "{{call}} raised {{actual}}, but should return {{expected}}."
    raises: "{{call}} raised {{actual}}, but should raise {{expected}}."
  argument: "{{call}} left {{argument}} as {{actual}}, expected {{expected}}."
hint:
  missing: Your code defines no function named {{name}}. It must define {{head}}, outside any class or other function.
  misnamed: Your code defines {{found}}, but the function must be named {{name}}.
  parameters: Your function's parameters do not fit the call. Check their number and names against {{head}}.
  loading: Code outside your functions failed before {{name}} could be called. Mend or remove it.
  input: "Your code reads input at the top level, as input() does, but there is none. Remove those lines: {{name}} gets its values as arguments."
  inputInside: Your function reads input, as input() does, but there is none. Use the parameters of {{head}}.
  exit: Your code ended the program before the function had returned. Use return, and do not exit.
  tooLarge: What {{name}} returned is too large, has no end or contains itself.
  printed: "{{name}} printed something and returned nothing. Use return in place of print to give the result."
  noReturn: "{{name}} returned nothing. Check that every path through it ends with return and a value."
  changed: "{{name}} changed its argument {{argument}}, which its caller would not expect. Work on a copy."
  changedInstead: "{{name}} changed its argument {{argument}} and returned nothing. It should return its result."
  inPlace: "{{name}} must change {{argument}} itself. Giving that name a new value changes nothing for the caller."
  kind: Your result has {{actual}} where {{expected}} is expected.
kind:
  bool: a truth value
  number: a number
  string: a string
  list: a list
  tuple: a tuple
  set: a set
  dict: a dict
  other: an object
reference:
  failed: The reference solution fails on this call ({{verdict}}).
  accident: The reference solution raises {{exception}} on this call, which looks like a mistake in one of the two.
  missing: The reference solution defines no function named {{name}}.
  notPlain: The reference solution gives a value that cannot be compared ({{found}}). Results must be made of numbers, strings, truth values, None, lists, tuples, sets and dicts.
  neverCalled: The arguments of {{name}} are to be checked, but no call is to that function.
package:
  noSolver: "A function problem needs a reference solution. Name it in assay.yaml, as in “solver: solution.py”."
  noCalls: A function problem needs calls. Write one a line in calls/sample.txt and calls/secret.txt.
  strayFile: "{{file}} is named after no group. Calls go in these files: {{files}}."
  noKind: "This package has calls/, so its assay.yaml must say “kind: function”."
  unfit: A function problem cannot have {{part}}.
  exported: Other judges cannot call functions. They would give each call to a whole program as its input, so this package is of use only to Assay.
judged:
  called: Write only the functions that the problem asks for. The judge calls them and compares what they return, so read no input. What you print is not judged.
  afresh: Each call starts afresh, and has the whole time limit to itself.
  values: Strings and whole numbers must match exactly. Order matters in a list, but not in a set or dict.
  floats: A decimal result is right if it is within a millionth of its size and within 0.001. An error below 0.000000001, or beyond the twelfth digit, never counts.
  arguments: What {{names}} leaves in its arguments is compared too.
