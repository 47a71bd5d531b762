call: Call
sampleCall: Sample call
secretCall: Secret call
expectedValue: Expected
got: Got
calls: Calls
more_one: "{{count}} more call is not listed."
more_other: "{{count}} more calls are not listed."
printedDuring: Printed during
printedHeading: "It printed:"
failedOn: "{{verdict}} on {{call}}."
failedOnSecret: "{{verdict}} on a secret call."
printed: Printed text and error messages. They are not judged.
write_one: Write this function
write_other: Write these functions
outcome:
  raises: raises {{raises}}
  leaves: "{{returns}}, leaving {{leaves}}"
did:
  return: returned {{returns}}
  raise: raised {{raises}}
  leave: left {{leaves}}
  both: returned {{returns}} and left {{leaves}}
  fail: ended in an error
expected: "{{did}}, expected {{expected}}"
expectedRaise: "{{did}}, expected it to raise {{raises}}"
sentence: "`{{call}}` {{finding}}"
smallest: The smallest call found that your code gets wrong
smallestHeading: "The smallest failing call found:"
howToWrite: Write only the functions. They are called for you, so return each result and read no input.
run:
  own: Try a call of your own
  yourCall: Your call
  submit: Run this call
  help: Its arguments are plain values.
  notYetSolved: The result was not checked. The expected value of your own call is shown once you have solved the problem.
path:
  title: Three steps make the problem.
  calls: Give a solution and some calls
  checklist: Check and publish
edit:
  solution: Reference solution
  about: Write the function as a student would. It works out the expected value of every call, and students never see it.
  samples: Sample calls
  samplesHelp: One a line. Students see these with their values.
  secret: Secret calls
  secretHelp: One a line. These earn the points, and students do not see them.
  syntax: "Arguments are plain values, written as in Python whatever the language. A comment starts with #, and students never see it."
  busy: Running the calls…
  values: Expected values
  unsavedValues: Expected values, not saved yet
  nothing: The values that your solution gives appear here.
  long_one: "{{count}} call is too long to edit here, and is kept. It is listed under Tests."
  long_other: "{{count}} calls are too long to edit here, and are kept. They are listed under Tests."
  change: Changed the solution or the calls
  open: Edit the solution and calls
  addAbout: Each test is a call, and the reference solution works out its value.
  addOne: Add one call
  exposed: "{{call}} is both a sample and a secret call, so students can read its value."
  raising: "Your solution raises {{raises}} on {{call}}, so students' functions must raise it too."
  comparing: Comparing floats
  tolerance: A float that is close to the expected one counts as right. Leave both boxes empty for the usual rule, or give a tolerance such as 0.01. With both, meeting either is enough.
error:
  noCalls: Give at least one call, such as median([3, 1, 2]).
  inList: "{{list}}: {{reason}}"
  line: "{{list}}, line {{line}}"
  illegal: "{{place}}: {{reason}} Mend the call, or change the input pattern first."
  notFunction: This is not a function problem, so it has no calls.
check:
  noCalls: There is no solution with calls yet.
  noSecret: There is no secret call, and only those earn points.
  samples_one: Students see {{count}} sample call.
  samples_other: Students see {{count}} sample calls.
  noSamples: There is no sample call, so students see no example.
  secret_one: There is {{count}} secret call.
  secret_other: There are {{count}} secret calls.
  constant: Every secret call gives the same value, so a function that always returns it earns all their points.
