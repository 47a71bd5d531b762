/**
 * What --help lists, so that it loads none of the commands. Each is a file in commands/ whose `register`
 * gives it its arguments, options and action.
 */
export const COMMANDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "On a site's data folder:": {
    "serve [options]": "run the site",
    user: "add, list, export and erase accounts, or set a password",
    token: "make, list and revoke API tokens",
    "import [options] <path>": "install the problems in a package, archive or folder",
    problem: "list, publish and archive the site's problems",
    test: "add, list, change and remove a problem's tests in the data folder",
    list: "make and change training lists, and see who is stuck",
    course: "set up courses, their people, homework and grades",
    roster: "enrol a class list, and issue activation slips",
    contest: "set up, run, import and export contests",
    "leaderboard [options]": "print every ranked student, best first",
    "backup [options] <file>": "write the whole site as one file; safe while serving",
    "restore [options] <file>": "verify a backup, and unpack it into the data folder",
    "tidy [options]": "remove files that are no longer needed; safe while serving",
  },
  "On a problem, with no site:": {
    "new [options] <slug>": "start a problem package in a new folder",
    "judge [options] <problem> <source...>": "judge a program on this machine",
    "check [options] <problem> <input> <output>": "judge an output",
    "solve [options] <problem> <input>": "print the reference answer to an input",
    "validate [options] <problem> <input>": "say whether an input is legal",
    "generate [options] <problem> [generator]": "print a generated input, or list the generators",
    "pattern [options] <problem>": "print the input pattern, learning it if need be; or set a site's",
    "tests [options] <problem>": "write every test as .in and .ans files, a folder per group",
    "verify [options] <problems...>": "check problem packages and judge their example solutions",
    "harden [options] <problem> <sources...>": "find legal inputs that break programs which the tests accept",
    "export [options] <problem> <file>": "write a problem as a self-contained ICPC package",
    "doctor [options]": "show the sandbox and languages of this machine, and how to get what is missing",
  },
  "Against a running site:": {
    "login [options] [url]": "sign in to a site, to submit to it from here",
    "submit [options] <problem> <source...>": "send a program to a site and show its result",
    "status [options]": "show a site's queue, judges and disk; for admins",
    "worker [options]": "judge for a server that was started with --redis",
  },
};
