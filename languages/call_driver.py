"""Calls a submission's functions. src/judge/functions/driver.ts describes what it reads and writes.

It is compiled at every start and imports only what is built in, so that it starts quickly.
"""
import _contextvars, _signal, _thread, builtins, posix, sys, time

FOLDER = __file__.rpartition("/")[0] + "/"
DEEPEST = 199
MOST_TOKENS = 1_000_000
# The seconds that a process spends on further calls. The first also pays for imports, so it may take ten times that.
SLICE = 0.1
Module = type(sys)
# A submission may replace built-in names, which must not reach the functions below.
__builtins__ = dict(vars(builtins))


def read(token):
    letter, rest = (word := token())[0], word[1:]
    if letter == "i":
        return int(rest)
    if letter == "d":
        return float(rest)
    if letter == "s":
        return bytes.fromhex(rest).decode()
    if letter in "nb":
        return rest == "1" if rest else None
    if letter == "m":
        return {read(token): read(token) for _ in range(int(rest))}
    items = [read(token) for _ in range(int(rest))]
    return items if letter == "l" else tuple(items) if letter == "t" else set(items)


class TooLarge(BaseException):
    pass


def text(letter, value):
    return letter + str.encode(value, errors="replace").hex()


def write(value, out, depth=0):
    if len(out) > MOST_TOKENS or depth > DEEPEST:
        raise TooLarge
    if value is None:
        out.append("n")
    elif isinstance(value, int):
        out.append("b1" if value is True else "b0" if value is False else "i" + int.__repr__(value))
    elif isinstance(value, float):
        out.append("d" + float.__repr__(value))
    elif isinstance(value, str):
        out.append(text("s", value))
    elif type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        write(value.tolist(), out, depth + 1)
    elif isinstance(value, (bytes, bytearray, type)) or not hasattr(value, "__iter__"):
        out.append(text("o", type(value).__name__ + " object"))
    else:
        mapping = hasattr(value, "keys") and hasattr(value, "items")
        at, count = len(out), 0
        out.append("")
        for item in value.items() if mapping else value:
            for part in item if mapping else (item,):
                write(part, out, depth + 1)
            count += 1
        letter = "t" if isinstance(value, tuple) else "e" if isinstance(value, (set, frozenset)) else "l"
        out[at] = ("m" if mapping else letter) + str(count)
    return out


class NoInput:
    """An empty standard input, which notes that it was read."""

    asked = False

    def __init__(self, nothing):
        self.nothing = nothing

    def read(self, *_):
        NoInput.asked = True
        return self.nothing

    readline = read

    def readlines(self, *_):
        return list(self.read())

    def __iter__(self):
        return iter(self.read())


def is_own(names):
    path = str(names.get("__file__"))
    return path.startswith(FOLDER) and path != __file__


def is_mutable(kind):
    """A heap type that is not marked immutable."""
    return kind.__flags__ & 0x300 == 0x200


class Surroundings:
    """What outlives a call's own modules. Once a call has changed any of it, the process makes no other."""

    def __init__(self):
        self.seen, self.spaces, self.spoilt = set(), [], False
        load = builtins.__import__

        def importing(name, names=None, *rest, **more):
            if name in sys.modules or not names or not is_own(names):
                return load(name, names, *rest, **more)
            self.spoilt = self.changed()
            try:
                return load(name, names, *rest, **more)
            finally:
                self.note()

        builtins.__import__ = importing
        self.facts = self.observe()
        self.note()

    def observe(self):
        files = posix.getcwd(), posix.listdir()
        return files, dict(posix.environ), sys.path[:], _thread._count(), sys.gettrace(), sys.getprofile()

    def note(self):
        """Importing changes other modules too, so all are noted afresh."""
        self.seen, self.spaces = set(), []
        self.add_new()

    def add_new(self):
        for name in sys.modules.keys() - self.seen:
            names = getattr(sys.modules[name], "__dict__", {})
            if is_own(names):
                continue
            self.seen.add(name)
            classes = [vars(one) for one in names.values() if isinstance(one, type) and is_mutable(one)]
            self.spaces += [(space, space.copy()) for space in (names, *classes)]

    def changed(self):
        try:
            return self.spoilt or any(space != copy for space, copy in self.spaces) or self.facts != self.observe()
        except Exception:
            return True

    def reset(self):
        """Says whether another call would find all as a new process has it."""
        if self.changed():
            return False
        self.add_new()
        for name in sys.modules.keys() - self.seen:
            del sys.modules[name]
        return True


def slip(name):
    return ["slip", text("s", name)]


def own_frames(error):
    step = error.__traceback__
    while step and step.tb_frame.f_code.co_filename == __file__:
        step = step.tb_next
    return step


def make_call(code, line):
    """The reply's tokens, and the exception if there was one."""
    name, positions, keywords, *tokens = line.split()
    token = iter(tokens).__next__
    args = [read(token) for _ in range(int(positions))]
    named = {read(token): read(token) for _ in range(int(keywords))}
    given = [(index, one) for index, one in enumerate([*args, *named.values()]) if isinstance(one, (list, tuple, set, dict))]
    before = [write(one, []) for _, one in given]
    module = Module(code.co_filename[len(FOLDER) : -3].replace("/", "."))
    module.__file__ = code.co_filename
    sys.modules.setdefault(module.__name__, module)
    NoInput.asked, stage = False, "loading"
    try:
        module.__builtins__ = vars(builtins)
        exec(code, vars(module))
        function = getattr(module, name, None)
        if not callable(function):
            return slip("missing"), None
        NoInput.asked, stage = False, "calling"
        result = function(*args, **named)
        stage = "returning"
        reply = write(result, ["return"])
        for (index, one), was in zip(given, before):
            if (now := write(one, [])) != was:
                reply += [f"i{index}", *now]
        return reply, None
    except TooLarge:
        return slip("tooLarge"), None
    except SystemExit:
        return slip("exit"), None
    except BaseException as error:
        if NoInput.asked:
            return slip("input" if stage == "loading" else "inputInside"), error
        if stage == "loading":
            return slip("loading"), error
        if stage == "calling" and isinstance(error, TypeError) and not own_frames(error) and hasattr(function, "__code__"):
            return slip("parameters"), error
        if isinstance(error, MemoryError):
            raise
        return ["raise", *(text("s", kind.__name__) for kind in type(error).__mro__)], error


def main(own):
    mark, *lines = sys.stdin.read().splitlines()
    replies = open(posix.dup(1), "w", encoding="utf-8")
    posix.dup2(2, 1)
    printed, leave, clock, report = sys.stdout, posix._exit, time.process_time, sys.excepthook
    printed.reconfigure(line_buffering=True)
    sys.stdin = NoInput("")
    sys.stdin.buffer = NoInput(b"")
    if not own:
        others = [name for name in posix.listdir(FOLDER) if name.endswith(".py") and FOLDER + name != __file__]
        own = "solution.py" if "solution.py" in others else others[0]
    with open(FOLDER + own, "rb") as source:
        code = compile(source.read(), FOLDER + own, "exec")
    depth = sys.getrecursionlimit()
    surroundings = len(lines) > 1 and Surroundings()
    for index, line in enumerate(lines):
        if index:
            if clock() > min(first_end, 10 * SLICE) + SLICE or not surroundings.reset():
                break
            sys.setrecursionlimit(depth)
            _signal.setitimer(_signal.ITIMER_PROF, SLICE)
            _signal.setitimer(_signal.ITIMER_REAL, 10 * SLICE)
        start = clock()
        reply, error = _contextvars.Context().run(make_call, code, line)
        spent = clock() - start
        if not index:
            first_end = start + spent
        replies.write(f"\n{mark} {spent * 1e6:.0f} {' '.join(reply)}\n")
        replies.flush()
        if not printed.closed:
            printed.flush()
        if error is not None and not surroundings:
            report(type(error), error.with_traceback(own_frames(error)), error.__traceback__)
            leave(1)
    leave(0)
