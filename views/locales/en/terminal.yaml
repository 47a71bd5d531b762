verdict: Verdict
passed: Passed
time: Time
memory: Memory
expected: "Expected:"
actual: "Actual:"
hint: "Hint: {{hint}}"
stderr: "Standard error:"
compiler: "Compiler messages:"
solution: Solution
slowest: Slowest / allowed
surprise: ← surprise
emptySource: The program is empty.
whichLanguage: "The name {{file}} does not tell its language. Add --language with one of: {{languages}}."
languageOfStdin: "A program on stdin needs --language with one of: {{languages}}."
doctor:
  testing: Testing the sandbox and each language…
  versions: Assay {{assay}} on Node.js {{node}} ({{platform}})
  sandbox: "Sandbox: {{tier}}"
  noSandbox: "Sandbox: none"
  languages: "Languages:"
  cache: "Cache, safe to delete: {{path}}"
  languagesFile: "To add or change languages: {{path}}"
  ready: Programs can be judged here.
  notReady: Programs cannot be judged here. Answers still can.
  needsSandbox: It is installed, but needs the sandbox.
remote:
  badAddress: “{{address}}” is not a site's address. Start it with http:// or https://.
  notAToken: That is not an API token. Make one on your account page.
  unreachable: Cannot reach {{server}} ({{detail}}). Check the address, and that the site is running.
  moved: "{{server}} redirects to {{target}}. If the site is there, run assay login with that address."
  notAssay: "{{server}} does not answer like an Assay site (HTTP {{status}}). Check the address."
  badToken: "{{server}} does not accept the token, which may have been revoked. Run assay login {{server}} or correct ASSAY_TOKEN."
  refused: "{{server}} says: {{reason}}"
login:
  username: Username
  token: API token
  needed: You are not logged in. Run assay login URL, or set ASSAY_SERVER and ASSAY_TOKEN.
  neededFor: You are not logged in to {{server}}. Run assay login {{server}} or set ASSAY_TOKEN.
  noAddress: "Give the site's address: assay login URL"
  tokenOnStdin: Write --token - and give the token on stdin, so that it stays out of your shell's history.
  incomplete: A username and a password are both needed. In a pipe, give them a line each, or use --user.
  done: Logged in to {{server}} as {{username}}. The token is in {{file}}
  none: No login is saved on this computer.
  otherServer: The saved login is for {{server}}. To forget it, leave the address out.
  revoked: The token for {{server}} is removed and revoked.
  removed: The token for {{server}} is removed from this computer. You made it yourself, so it works until you revoke it on your account page.
  notRevoked: The old token is removed from this computer but not revoked, so revoke it on your account page. {{reason}}
submit:
  waiting: "{{status}}: {{url}}"
  lostTrack: "{{reason}} The program was submitted, and its result will be at {{url}}"
feedback: "The checker says:"
