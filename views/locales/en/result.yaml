title: Submission {{id}}
notFound: There is no such submission that you may see.
then: "{{first}} {{second}}"
answersRight: Every output is right.
rightSoFar_one: All that you sent is right. One input is still open.
rightSoFar_other: All that you sent is right. {{count}} inputs are still open.
noInputsForRest: Every output is right. The other groups have no inputs to answer.
wrongOn: The output for {{name}} is wrong.
formerInput: This is the answer to your earlier input, which was replaced. Download the inputs again after each wrong answer.
handoutHidden: Every student gets this input, so its answer is not shown.
judgeError: The judge failed. It is not your fault and costs you nothing; tell your instructor.
replaced: Each group with a wrong output has new inputs now, so download them again.
by: By
sent: Sent
version: Test data version
waiting: "The result appears here by itself. You need not wait for it: it is kept under Submissions."
readEditorial: Read the editorial
backToProblem: Back to the problem
failure: What went wrong on {{name}}
expected: Expected
actual: Your output, line {{line}}
nothingMore: (nothing more)
hint: "Hint:"
input: Input
groups: Groups
group: Group
outputs: Outputs sent
score: Score
noneSent: None this time
outcome:
  passed: Won
  failed: Failed
  open: Still open
  blocked: Needs another group to pass
void: Void this submission
restore: Count it again
isVoided: Staff have voided this submission, so it counts for nothing.
audit:
  voided: Voided submission {{id}} by {{username}} on {{slug}}
  restored: Restored submission {{id}} by {{username}} on {{slug}}
programRight_one: The program passed the only test.
programRight_other: The program passed all {{count}} tests.
failedOn: "{{verdict}} on test {{name}}."
compileError: The program does not compile.
groupWithoutTests: This problem lacks tests, so no program can be judged. Tell your instructor.
language: Language
source: Source
download: Download
edit: Edit and submit again
rejudge: Judge again
rejudging: This is being judged again, so the result may change.
compiler: Compiler messages
stderr: Error output
samples: Samples
time: Time
memory: Memory
passedCount: "{{passed}} of {{total}} passed"
secret: This test is secret, so its input and what your program printed stay hidden.
openTest: Open this test
partlyRightOn: The output for {{name}} is only partly right.
partlyRight: Partly right on {{name}}
credit: It earns {{percent}}% of this test's marks.
feedback: What the checker says
partlyCount_one: "{{count}} partly right"
partlyCount_other: "{{count}} partly right"
moreFailures_one: One more test was not passed.
moreFailures_other: "{{count}} more tests were not passed."
another: Pick another problem
echoed: You sent the input itself. Send what your program prints when it reads this input.
