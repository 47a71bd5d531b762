"""Lists the tests of pytest or unittest, or runs some, each with its modules imported anew.

src/judge/unit-tests/wire.ts describes what it reads and writes.
"""

import sys

# The submission's files must not stand in for the modules below.
PROGRAM = sys.path.pop(0)

import builtins
import importlib.util
import inspect
import io
import os
import threading
import time
import traceback
import unittest

LONGEST = 2000
BATCH_SECONDS = 1
HERE = os.getcwd() + "/"
SETTINGS = ("pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")


class Printed(io.RawIOBase):
    """Keeps the start. That also goes to stderr, where it outlives a crash."""

    kept = b""

    def writable(self):
        return True

    def fileno(self):
        return 2

    def write(self, data):
        if len(self.kept) < LONGEST:
            start = bytes(data[: LONGEST - len(self.kept)])
            self.kept += start
            os.write(2, start)
        return len(data)


class Outcome:
    def __init__(self):
        self.word, self.said, self.printed = "missing", "", Printed()
        self.stream = io.TextIOWrapper(self.printed, "utf-8", "replace", write_through=True)

    def settle(self, word):
        if self.word in ("missing", "passed"):
            self.word = word

    def fail(self, error, case=""):
        if self.said:
            return
        asserted = isinstance(error, AssertionError) or type(error).__name__ == "Failed"
        self.word = "failed" if asserted else "error"
        text = "".join(traceback.format_exception_only(type(error), error)).strip()
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(HERE)]
        places = [f"  {frame.filename}:{frame.lineno}: {frame.line[:120]}" for frame in reversed(frames[-4:])]
        self.said = "\n".join(filter(None, [case, text[: LONGEST * 3 // 4], *places])).replace(HERE, "")


def place_of(function):
    code = getattr(inspect.unwrap(function), "__code__", None) if function else None
    return (code.co_filename.replace(HERE, ""), code.co_firstlineno) if code else ("", 0)


def flattened(suite):
    for test in suite:
        yield from flattened(test) if isinstance(test, unittest.TestSuite) else [test]


def with_unittest(files, wanted, outcome, found, declared):
    class Result(unittest.TestResult):
        def addSuccess(self, test):
            outcome.settle("passed")

        def addFailure(self, test, error):
            outcome.fail(error[1])

        def addSubTest(self, test, part, error):
            if error:
                outcome.fail(error[1], part.id()[len(test.id()) :].strip())

        def addSkip(self, test, why=None):
            outcome.settle("skipped")

        addError = addFailure
        addExpectedFailure = addUnexpectedSuccess = addSkip

    for file in files:
        folder, name = os.path.split(HERE + file)
        sys.path.insert(0, folder)
        module = importlib.import_module(name[: -len(".py")])
        for test in flattened(unittest.TestLoader().loadTestsFromModule(module)):
            *_, owner, method = ["", *test.id().split(".")]
            test_id = f"{file}::{owner}::{method}"
            if wanted is None:
                found(test_id, *place_of(getattr(test, method, None)), method, owner)
            elif test_id == wanted:
                return unittest.TestSuite([test]).run(Result())


def with_pytest(files, wanted, outcome, found, declared):
    import pytest

    class Plugin:
        def pytest_sessionstart(self):
            sys.stdout = outcome.stream

        @pytest.hookimpl(trylast=True)
        def pytest_collection_modifyitems(self, items):
            for item in items if wanted is None else []:
                found(item.nodeid, *place_of(getattr(item, "obj", None)), item.name[:100], item.parent.name)
            items[:] = [item for item in items if item.nodeid == wanted]

        def pytest_collectreport(self, report):
            if report.skipped:
                outcome.settle("skipped")

        def pytest_exception_interact(self, call):
            error = call.excinfo.value
            outcome.fail(error.__cause__ or error if call.when == "collect" else error)

        def pytest_runtest_logreport(self, report):
            if report.skipped or hasattr(report, "wasxfail"):
                outcome.settle("skipped")
            elif report.failed:
                outcome.settle("failed")
            elif report.when == "call" and type(report) is pytest.TestReport:
                outcome.settle("passed")

    settings = next((name for name in SETTINGS if name in declared), os.devnull)
    unneeded = "cacheprovider faulthandler stepwise junitxml pastebin doctest".split()
    # This only warns, and collects garbage for longer than a test takes.
    unneeded.append("unraisableexception")
    options = ["-sq", "--tb=no", "--color=no", "-o", "addopts=", "-c", settings, "--basetemp", HERE + ".temporary"]
    options += ["--rootdir", HERE, "--confcutdir", HERE, *(f"-pno:{name}" for name in unneeded)]
    # This one gets pytest's own report, which nobody reads.
    sys.stdout = io.StringIO()
    status = pytest.main([*options, *files], [Plugin()])
    if status not in (0, 5) and outcome.word in ("missing", "passed"):
        outcome.word = "error"


def files_in(folder):
    return [os.path.join(parent, name) for parent, _, names in os.walk(folder) for name in names]


def is_intruder(name):
    """Whether a file that nobody asked for would change how the tests run."""
    top = name.split("/")[0].split(".")[0]
    if name in SETTINGS or os.path.basename(name) == "conftest.py" or "__pycache__" in name or top == "__init__":
        return True
    is_module = "/" in name or name.endswith((".py", ".pyc", ".so"))
    return is_module and top.isidentifier() and (top in sys.modules or importlib.util.find_spec(top) is not None)


def lay_out(declared):
    for path in files_in(PROGRAM):
        name = os.path.relpath(path, PROGRAM)
        if path != __file__ and not os.path.exists(name) and (name in declared or not is_intruder(name)):
            os.makedirs(os.path.dirname(HERE + name), exist_ok=True)
            with open(path, "rb") as source, open(name, "wb") as copy:
                copy.write(source.read())


def forget_modules(declared):
    own = {name.split("/")[0].split(".")[0] for name in declared if name.endswith(".py")}
    for name, module in list(sys.modules.items()):
        if name.split(".")[0] in own or str(getattr(module, "__dict__", {}).get("__file__")).startswith(HERE):
            del sys.modules[name]


def traces():
    """What a test could leave for the next one, besides its modules."""
    files = [(path, os.stat(path).st_size, os.stat(path).st_mtime_ns) for path in files_in(HERE)]
    names = {name: id(value) for name, value in vars(builtins).items()}
    contexts = repr(sys.modules["decimal"].getcontext()) if "decimal" in sys.modules else None
    limits = sys.getrecursionlimit(), threading.active_count()
    return files, os.listdir(HERE), names, contexts, limits, os.getcwd(), dict(os.environ)


def main(framework, test_files, declared):
    mark, order, *ids = sys.stdin.read().split()
    reports = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def report(event, *fields):
        # An id is kept whole, however long the parameters in it.
        texts = (str(field)[: LONGEST if index else None] for index, field in enumerate(fields))
        words = (text.encode("utf-8", "replace").hex() for text in texts)
        reports.write(" ".join(["\n" + mark, event, *words]) + "\n")
        reports.flush()

    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    try:
        owners = [importlib.import_module(framework), unittest, unittest.TestCase]
    except Exception as error:
        return report("broken", repr(error))
    # A test file may call it without asking whether it is the main module.
    unittest.main = lambda *arguments, **keywords: None
    parts = [(owner, name, part) for owner in owners for name, part in vars(owner).items() if callable(part)]
    lay_out(declared)
    path = [HERE[:-1], *sys.path]

    def attempt(files, wanted):
        outcome = Outcome()
        forget_modules(declared)
        if "random" in sys.modules and "random.py" not in declared:
            sys.modules["random"].seed()
        sys.path[:], sys.argv[:] = path, files[:1]
        sys.stdin, sys.stdout, sys.stderr = open(os.devnull), outcome.stream, outcome.stream
        run = with_pytest if framework == "pytest" else with_unittest
        try:
            run(files, wanted, outcome, lambda *fields: report("found", *fields), declared)
        except unittest.SkipTest:
            outcome.settle("skipped")
        except BaseException as error:
            outcome.fail(error)
        if any(vars(owner).get(name) is not part for owner, name, part in parts):
            outcome.word = "tampered"
        return outcome, outcome.printed.kept.decode("utf-8", "replace").replace(HERE, "")

    if order == "list":
        outcome, printed = attempt(test_files, None)
        return outcome.word in ("failed", "error") and report("unlisted", outcome.said or printed)
    before, first = traces(), None
    for wanted in (bytes.fromhex(digits).decode() for digits in ids):
        start = time.monotonic()
        outcome, printed = attempt([wanted.split("::")[0]], wanted)
        end = time.monotonic()
        report("ended", wanted, outcome.word, outcome.said, printed, end - start)
        first = first or end
        if end - first > BATCH_SECONDS or outcome.word == "tampered" or traces() != before:
            break


def start(*terms):
    leave = os._exit
    main(*terms)
    # No thread or exit handler of the submission gets to run on.
    leave(0)
