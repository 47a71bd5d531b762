"""Accepts the inputs that follow this package's pattern.txt, with exit status 42.

An argument such as group1 adds that group's limits. Export fills in PATTERNS.
"""
import json
import re
import sys
from decimal import Decimal

PATTERNS = {}

NAN = float("nan")
BLANKS = " \t\n\v\f\r"
SPACES = re.compile(r"[ \t\v\f\r]*")
ANY_BLANKS = re.compile(r"[ \t\n\v\f\r]*")
TOKEN = re.compile(r"[^ \t\n\v\f\r]*")
INTEGER = re.compile(r"-?[0-9]+")
PLAIN_INTEGER = re.compile(r"0|-?[1-9][0-9]*")
DECIMAL = re.compile(r"-?(0|[1-9][0-9]*)(?![0-9])(?:\.([0-9]+))?")
MOST_IDLE_ROUNDS = 100_000
COMPARISONS = {
    "<=": lambda a, b: a <= b,
    "<": lambda a, b: a < b,
    ">=": lambda a, b: a >= b,
    ">": lambda a, b: a > b,
    "=": lambda a, b: a == b,
    "!=": lambda a, b: a != b,
}


class Illegal(Exception):
    pass


def flatten(value):
    if isinstance(value, list):
        return [one for entry in value for one in flatten(entry)]
    return [] if value is None else [value]


def is_total(call):
    return call["op"] in ("sum", "count") or (call["op"] in ("min", "max") and len(call["args"]) == 1)


def names_in(expr):
    """Those outside its totals."""
    if isinstance(expr, str):
        return [] if expr in ("row", "index") else [expr]
    if not isinstance(expr, dict) or "op" not in expr or is_total(expr):
        return []
    return [name for arg in expr["args"] for name in names_in(arg)]


def calculate(op, args):
    if any(arg != arg for arg in args):
        return NAN
    if op in ("abs", "min", "max"):
        return abs(args[0]) if op == "abs" else min(args) if op == "min" else max(args)
    left, right = args if len(args) == 2 else (0, args[0])
    if op in "/%" and right == 0:
        return NAN
    if op == "^":
        return float("inf") if abs(left) > 1 and right > 40_000 else left**right
    if op == "/":
        return left // right if left % 1 == 0 and right % 1 == 0 else left / right
    return left + right if op == "+" else left - right if op == "-" else left * right if op == "*" else left % right


def is_prime(number):
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
    if number < 2 or number >= 2**256 or any(number % base == 0 for base in bases):
        return number in bases
    odd, twos = number - 1, 0
    while odd % 2 == 0:
        odd, twos = odd // 2, twos + 1
    return all(
        pow(base, odd, number) == 1 or any(pow(base, odd << step, number) == number - 1 for step in range(twos))
        for base in bases
    )


def is_balanced(text):
    waiting = []
    for character in text:
        if character in "([{<":
            waiting.append(")]}>"["([{<".index(character)])
        elif character in ")]}>" and (not waiting or waiting.pop() != character):
            return False
    return not waiting


def root_of(parents, vertex):
    while parents.setdefault(vertex, vertex) != vertex:
        parents[vertex] = parents[parents[vertex]]
        vertex = parents[vertex]
    return vertex


def joins(edges, parents):
    """How many of the edges join vertices that were apart."""
    count = 0
    for one, other in edges:
        one, other = root_of(parents, one), root_of(parents, other)
        parents[one] = other
        count += one != other
    return count


def targets_of(edges):
    targets = {}
    for one, other in edges:
        targets.setdefault(one, []).append(other)
        targets.setdefault(other, [])
    return targets


def is_acyclic(edges):
    targets = targets_of(edges)
    waiting = dict.fromkeys(targets, 0)
    for _, other in edges:
        waiting[other] += 1
    queue = [vertex for vertex in targets if not waiting[vertex]]
    for vertex in queue:
        for target in targets[vertex]:
            waiting[target] -= 1
            if not waiting[target]:
                queue.append(target)
    return len(queue) == len(targets)


def reaches_all(edges, vertices):
    if not edges:
        return vertices <= 1
    targets = targets_of(edges)
    queue = [min(targets)]
    seen = set(queue)
    for vertex in queue:
        fresh = set(targets[vertex]) - seen
        seen |= fresh
        queue.extend(fresh)
    return len(seen) == vertices


def is_bipartite(edges):
    sides = {}
    joins([((one, side), (other, 1 - side)) for one, other in edges for side in (0, 1)], sides)
    return all(root_of(sides, (one, 0)) != root_of(sides, (one, 1)) for one, _ in edges)


def are_parents(parents, low, high):
    skipped = high - low + 1 - len(parents)
    pairs = enumerate(parents, low + skipped)
    edges = [(child, parent) for child, parent in pairs if low <= parent <= high and parent != child]
    return skipped in (0, 1) and joins(edges, {}) == len(edges) >= high - low


def is_tree(edges, vertices):
    return joins(edges, {}) == len(edges) == vertices - 1


def in_order(op):
    return lambda rows: all(map(COMPARISONS[op], rows, rows[1:]))


def are_disjoint(rows):
    rows = sorted(rows, key=lambda row: (row[2:], row))
    return all(one[2:] != other[2:] or one[1] < other[0] for one, other in zip(rows, rows[1:]))


def places_of(text):
    return {ord(letter) % 32 if re.match("[A-Za-z]", letter) else NAN for letter in text}


def has_border(rows, text):
    edges = [row if y in (0, len(rows) - 1) else row[:1] + row[-1:] or [None] for y, row in enumerate(rows)]
    return all(str(cell) == text for edge in edges for cell in edge)


VALUE_RULES = {
    "even": lambda value: value % 2 == 0,
    "odd": lambda value: value % 2 == 1,
    "prime": is_prime,
    "balanced": is_balanced,
    "no leading zero": lambda text: not re.match("0.", text),
}
ROW_RULES = {
    "distinct": lambda rows: len(set(rows)) == len(rows),
    "all equal": in_order("="),
    "sorted": in_order("<="),
    "increasing": in_order("<"),
    "reverse sorted": in_order(">="),
    "decreasing": in_order(">"),
    "disjoint": are_disjoint,
    "no clashes": are_disjoint,
}
LETTER_RULES = {
    "first letters": lambda places, low, high: all(low <= place <= high for place in places),
    "all first letters": lambda places, low, high: len(places) == high - low + 1
    and all(low <= place <= high for place in places),
}
RANGE_RULES = {
    "permutation": lambda values, low, high: len(values) == high - low + 1
    and sorted(values) == list(range(low, high + 1)),
    "parents": are_parents,
}
GRAPH_RULES = {
    "no loops": lambda edges, _: all(one != other for one, other in edges),
    "no repeats": lambda edges, _: len({frozenset(edge) for edge in edges}) == len(edges),
    "connected": lambda edges, vertices: joins(edges, {}) >= vertices - 1,
    "forest": lambda edges, _: joins(edges, {}) == len(edges),
    "tree": is_tree,
    "rooted tree": lambda edges, vertices: len({child for _, child in edges}) == len(edges)
    and is_tree(edges, vertices),
    "acyclic": lambda edges, _: is_acyclic(edges),
    "strongly connected": lambda edges, vertices: reaches_all(edges, vertices)
    and reaches_all([edge[::-1] for edge in edges], vertices),
    "bipartite": lambda edges, _: is_bipartite(edges),
}
GRID_RULES = {
    "symmetric": lambda rows, _: all(len(row) == len(rows) for row in rows) and rows == list(map(list, zip(*rows))),
    "zero diagonal": lambda rows, _: all(y < len(row) and str(row[y]) == "0" for y, row in enumerate(rows)),
    "border": has_border,
}


class Values:
    """What has been read: for each name, one level of lists for each loop around it."""

    def __init__(self, items):
        self.columns, self.kinds, self.loops_of, self.inside, self.totals = {}, {}, {}, {}, {}
        self.outline(items, [], [])

    def outline(self, nodes, loops, holders):
        for node in nodes:
            kind = node["kind"]
            if kind in ("field", "choice"):
                name = node["name"]
                self.columns[name], self.loops_of[name] = None, loops
                self.kinds[name] = node["type"]["kind"] if kind == "field" else "enum"
                for holder in loops + holders:
                    self.inside.setdefault(id(holder), []).append(name)
            for option in node.get("options", []):
                self.outline(option["cells"] + option["items"], loops, holders + [option])
            inner = node.get("cells", []) + node.get("parts", []) + node.get("items", [])
            self.outline(inner, loops + [node] if kind in ("list", "repeat") else loops, holders)

    def get(self, name, at):
        value = self.columns[name]
        for place in at:
            if not isinstance(value, list):
                break
            value = value[place] if place < len(value) else None
        return value

    def set(self, name, at, value):
        if at:
            self.get(name, at[:-1]).append(value)
        else:
            self.columns[name] = value

    def set_all(self, holder, at, make):
        for name in self.inside.get(id(holder), []):
            self.set(name, at, make())

    def places(self, names, at):
        """Each place below `at` where all the names have a single value."""
        held = [self.get(name, at) for name in names]
        lists = [value for value in held if isinstance(value, list)]
        if any(value is None for value in held):
            return
        if not lists:
            yield at
        for place in range(len(lists[-1]) if lists else 0):
            yield from self.places(names, at + [place])

    def evaluate(self, expr, loops, at):
        if isinstance(expr, (int, float)):
            return expr
        if expr == "index":
            return at[-1] + 1
        if expr == "row":
            return at[max(level for level, loop in enumerate(loops) if loop["kind"] == "repeat")] + 1
        if isinstance(expr, str):
            value = self.get(expr, at)
            return value if isinstance(value, int) else float(value) if isinstance(value, str) else NAN
        if "big" in expr:
            return int(expr["big"])
        if is_total(expr):
            return self.total(expr, loops, at)
        if expr["op"] == "len":
            text = self.get(expr["args"][0], at)
            return len(text) if isinstance(text, str) else NAN
        return calculate(expr["op"], [self.evaluate(arg, loops, at) for arg in expr["args"]])

    def total(self, call, loops, at):
        op, names, text = call["op"], names_in(call["args"][0]), call.get("text")
        deepest = max(names, key=lambda name: len(self.loops_of[name]))
        own = self.loops_of[deepest]
        depth = 0
        while depth < min(len(own), len(loops)) and own[depth] is loops[depth]:
            depth += 1
        key = (id(call), tuple(at[:depth]))
        if key not in self.totals:
            places = list(self.places(names, at[:depth]))
            if op != "count":
                terms = [self.evaluate(call["args"][0], own, place) for place in places]
            elif text is None:
                terms = [1] * len(places)
            elif self.kinds[deepest] in ("word", "text"):
                terms = [sum(one in text for one in self.get(deepest, place)) for place in places]
            else:
                terms = [str(self.get(deepest, place)) == text for place in places]
            self.totals[key] = sum(terms) if op in ("sum", "count") else calculate(op, terms or [NAN])
        return self.totals[key]

    def check_holds(self, check, loops, at):
        for place in self.places(names_in(check["left"]) + names_in(check["right"]), at):
            left, right = (self.evaluate(check[side], loops, place) for side in ("left", "right"))
            if left == left and right == right and not COMPARISONS[check["op"]](left, right):
                return False
        return True

    def rule_holds(self, item, loops, at):
        rule, names = item["rule"], item["names"]
        held = [self.get(name, at) for name in names]
        if any(value is None for value in held):
            return True
        if rule in VALUE_RULES:
            return all(map(VALUE_RULES[rule], flatten(held[0])))

        def list_of(value, name):
            if self.kinds[name] == "decimal":
                return [Decimal(one).normalize() for one in flatten(value)]
            return list(value) if isinstance(value, str) else flatten(value)

        if rule in GRID_RULES:
            return GRID_RULES[rule]([list_of(row, names[0]) for row in held[0]], item.get("text"))
        columns = list(map(list_of, held, names))
        rows = list(zip(*columns))
        if rule in ROW_RULES:
            return ROW_RULES[rule](rows)
        low, high = (self.evaluate(item["on"][end], loops, at) for end in ("min", "max"))
        if rule in LETTER_RULES:
            return all(LETTER_RULES[rule](places_of(text), low, high) for text in flatten(held[0]))
        if rule in RANGE_RULES:
            return RANGE_RULES[rule](columns[0], low, high)
        return all(low <= vertex <= high for vertex in flatten(columns)) and GRAPH_RULES[rule](rows, high - low + 1)


class Reader:
    """It forgives extra spaces, empty lines and CRLF, as Assay does."""

    def __init__(self, pattern, text):
        self.text, self.loose = text, pattern.get("loose", False)
        self.values = Values(pattern["items"])
        self.position, self.fresh, self.idle_rounds = 0, True, 0
        self.loops, self.at = [], []

    def demand(self, holds, complaint):
        if not holds:
            line = self.text.count("\n", 0, self.position) + 1
            raise Illegal(f"line {line}: {complaint}")

    def evaluate(self, expr):
        return self.values.evaluate(expr, self.loops, self.at)

    def is_within(self, value, bounds):
        return self.evaluate(bounds["min"]) <= value <= self.evaluate(bounds["max"])

    def seek(self, crossing=None):
        blanks = ANY_BLANKS if (self.fresh or self.loose if crossing is None else crossing) else SPACES
        self.position = blanks.match(self.text, self.position).end()
        return not self.is_boundary()

    def is_boundary(self, at=None):
        at = self.position if at is None else at
        return at >= len(self.text) or self.text[at] in BLANKS

    def line_is_over(self):
        return self.is_boundary(SPACES.match(self.text, self.position).end())

    def input_is_over(self):
        return ANY_BLANKS.match(self.text, self.position).end() == len(self.text)

    def take(self, end):
        text = self.text[self.position : end]
        self.position, self.fresh = end, False
        return text

    def token(self):
        return self.take(TOKEN.match(self.text, self.position).end())

    def takes(self, text):
        return self.text.startswith(text, self.position) and self.take(self.position + len(text)) == text

    def end_line(self):
        start = self.position
        if self.seek(False):
            self.demand(self.fresh or self.loose, "there is more on the line")
            self.position = start
        else:
            self.position, self.fresh = min(self.position + 1, len(self.text)), True

    def skip_blank_lines(self):
        while self.fresh and self.position < len(self.text) and self.line_is_over():
            self.end_line()

    def items(self, items):
        for item in items:
            kind = item["kind"]
            if kind == "line":
                self.cells(item["cells"])
                self.end_line()
            elif kind == "repeat":
                self.loop(item)
            elif kind == "choice":
                self.choice(item)
            elif kind == "check":
                self.demand(self.values.check_holds(item, self.loops, self.at), "a condition does not hold")
            else:
                complaint = f"{' '.join(item['names'])} breaks the rule: {item['rule']}"
                self.demand(self.values.rule_holds(item, self.loops, self.at), complaint)

    def cells(self, cells):
        for cell in cells:
            if cell["kind"] == "field":
                self.field(cell)
                continue
            if cell["kind"] == "list":
                self.loop(cell)
            else:
                self.parts(cell.get("parts", [cell]))
            self.demand(self.fresh or self.is_boundary(), "there is more in the token")

    def parts(self, parts):
        self.demand(self.seek(), "a value is missing")
        for part, following in zip(parts, parts[1:] + [{}]):
            if part["kind"] == "literal":
                self.demand(self.takes(part["text"]), f"{part['text']} is missing")
            else:
                self.field(part, following.get("text", ""))

    def choice(self, choice):
        self.demand(self.seek(), f"{choice['name']} is missing")
        tag = self.token()
        taken = next((option for option in choice["options"] if option["tag"] == tag), None)
        self.demand(taken, f"{choice['name']} is none of its words")
        self.values.set(choice["name"], self.at, tag)
        for option in choice["options"]:
            if option is not taken:
                self.values.set_all(option, self.at, lambda: None)
        self.cells(taken["cells"])
        self.end_line()
        self.items(taken["items"])

    def loop(self, loop):
        count = loop["count"]
        self.values.set_all(loop, self.at, list)
        if isinstance(count, dict) and "min" in count:
            self.uncounted(loop, count)
            return
        rounds = self.evaluate(count)
        self.demand(rounds >= 0 and rounds % 1 == 0, "a count is not a whole number")
        for place in range(int(rounds)):
            self.idle_rounds += not self.round(loop, place)
            self.demand(self.idle_rounds <= MOST_IDLE_ROUNDS, "there are too many empty rows")

    def uncounted(self, loop, count):
        until = count.get("until")
        if loop["kind"] == "list" and self.evaluate(count["min"]) > 0:
            self.skip_blank_lines()
        rounds, moved = 0, True
        while not self.ends(loop, rounds, until):
            self.demand(not until or (moved and not self.input_is_over()), f"{until} is missing")
            if not moved:
                break
            moved = self.round(loop, rounds)
            rounds += 1
        self.demand(self.is_within(rounds, count), "there are too few or too many entries")
        if until and loop["kind"] == "repeat":
            self.end_line()

    def ends(self, loop, rounds, until):
        start = self.position, self.fresh
        if until:
            found = all(self.seek() and self.takes(token) and self.is_boundary() for token in until.split(" "))
            if found and (loop["kind"] == "list" or self.loose or self.line_is_over()):
                return True
            ended = False
        elif loop["kind"] == "repeat":
            ended = self.input_is_over()
        elif "separator" not in loop or rounds == 0:
            ended = self.line_is_over()
        else:
            ended = not (self.seek(False) and self.takes(loop["separator"].strip()))
        self.position, self.fresh = start
        return ended

    def round(self, loop, place):
        """Whether it read anything."""
        start = self.position
        self.loops.append(loop)
        self.at.append(place)
        if loop["kind"] == "repeat":
            self.items(loop["items"])
        elif "separator" in loop:
            separator = loop["separator"].strip()
            self.demand(place == 0 or not self.seek() or self.takes(separator), f"{separator} is missing")
            self.demand(self.seek(), "a value is missing")
            self.field(loop["cells"][0], separator)
        else:
            self.cells(loop["cells"])
        self.loops.pop()
        self.at.pop()
        return self.position != start

    def field(self, field, following=None):
        """With `following`, the fixed text after it, the field is a part of a token."""
        name, form = field["name"], field["type"]
        kind, whole = form["kind"], following is None
        if kind == "text":
            value = self.rest_of_line(form)
        elif whole and kind == "word" and self.line_is_over() and self.evaluate(form["min"]) <= 0:
            value = ""
        else:
            self.demand(not whole or self.seek(), f"{name} is missing")
            value = getattr(self, kind)(form, following)
            self.demand(value is not None and (not whole or self.is_boundary()), f"{name} is not legal")
        if kind in ("word", "text"):
            self.demand(set(value) <= set(form.get("alphabet", value)), f"{name} has a character that it may not")
            self.demand(self.is_within(len(value), form), f"{name} is too short or too long")
        self.values.set(name, self.at, value)

    def integer(self, form, following):
        match = INTEGER.match(self.text, self.position)
        if not match:
            return None
        text, digits = match[0], form.get("digits")
        if digits and following is not None:
            text = text[: digits + text.startswith("-")]
        if not (len(text.lstrip("-")) == digits if digits else PLAIN_INTEGER.fullmatch(text)) or len(text) > 10_002:
            return None
        value = int(self.take(self.position + len(text)))
        return value if value in form.get("also", ()) or self.is_within(value, form) else None

    def decimal(self, form, _):
        match = DECIMAL.match(self.text, self.position)
        if not match or not form["places"][0] <= len(match[2] or "") <= form["places"][1]:
            return None
        return self.take(match.end()) if self.is_within(float(match[0]), form) else None

    def enum(self, form, following):
        if following is not None:
            return next(filter(self.takes, sorted(form["words"], key=len, reverse=True)), None)
        word = self.token()
        return word if word in form["words"] else None

    def word(self, form, following):
        if following is None:
            return self.token()
        alphabet, end, room = form.get("alphabet"), self.position, self.evaluate(form["max"])
        while not self.is_boundary(end) and end - self.position < room:
            character = self.text[end]
            if character not in alphabet if alphabet else character == following[:1]:
                break
            end += 1
        return self.take(end)

    def rest_of_line(self, form):
        least, has_spaces = self.evaluate(form["min"]), " " in form.get("alphabet", " ")
        if least > 0:
            self.skip_blank_lines()
        if not self.fresh or not has_spaces:
            self.seek(False)
        self.demand(least <= 0 or not self.line_is_over(), "a line of text is missing")
        end = self.text.find("\n", self.position)
        text = self.take(len(self.text) if end < 0 else end)
        text = text[:-1] if text.endswith("\r") else text
        if has_spaces and len(text) <= self.evaluate(form["max"]):
            return text
        return text[: max(len(text.rstrip()), least if has_spaces else 0)]


def validate(pattern, data):
    reader = Reader(pattern, data.decode("utf-8-sig", "replace"))
    reader.items(pattern["items"])
    reader.demand(reader.input_is_over(), "there is more after the end")


if __name__ == "__main__":
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    try:
        validate(PATTERNS[next((flag for flag in sys.argv[1:] if flag in PATTERNS), "")], sys.stdin.buffer.read())
    except Illegal as error:
        print(error, file=sys.stderr)
        sys.exit(43)
    sys.exit(42)
