title: Answer your own inputs
signIn: Sign in to get inputs of your own.
solved: You have solved this problem.
again: Practise with new inputs
noInputs: This problem has no inputs to answer until an instructor hands out a test.
handOut: Hand out a test
step:
  download: Download your inputs
  run: Run your program on each
  send: Send the outputs
yours: They are made for you, so a classmate's outputs will not fit.
downloadAll_one: Download {{count}} input as a zip
downloadAll_other: Download {{count}} inputs as a zip
loops: One command that runs them all
loopsHelp: Unzip the inputs, put your program beside them, and run one of these in that folder, with your program's name in it. It writes an .out file beside each .in file. On Windows, typing cmd in the folder's address bar opens a command prompt there.
files: Output files (.out)
orPaste: Or paste each output beside its input. A box left blank stays open for later.
countsWith: Scores only together with the group {{group}}.
handout: Handed out
fresh: New input
right: Right
outputFor: Output for {{name}}
submit: Submit answers
rules: A wrong output replaces the inputs of its group. From the third wrong submission on, you wait a little longer each time.
wait: After several wrong answers there is a pause. You can submit again in {{seconds}} s.
tooFrequent: You are submitting too often. Try again in {{seconds}} s.
notFound: You have no such attempt.
noSuchInput: There is no input named “{{name}}” here.
closed: This attempt is over. Open the problem again to get new inputs.
nothingSent: No output was sent for an open input. Paste one, or choose files named after the inputs, with .out in place of .in.
alreadySent: An output for {{name}} has just been sent. See its result first.
sentTwice: The output for {{name}} was both pasted and sent as a file. Send only one of the two.
best: "Best: {{percent}}%"
shared:
  title: Submit outputs
  signIn: Sign in to download the inputs and send your outputs.
  again: Start again
  same: Everyone gets the same inputs. Solve them by any means.
  rules: "Send some now and improve them later: each input keeps its best. From the third submission with a wrong output on, you wait a little longer each time."
runHelp: Give each input to your program on your own computer. What it prints is that input's output.
commandPrompt: Windows Command Prompt
show: View
inputsSent: These are the inputs that you downloaded, with no output among them. Run your program on each, and send what it prints.
programSent: “{{name}}” is a program, and this form takes what a program prints. Run it on each input, and send those outputs.
empty: Prints nothing
notEmpty: "The output for {{name}} is marked “Prints nothing”, but its box has text. Empty the box, or leave the mark off."
waitOver: The wait is over. You can try again.
