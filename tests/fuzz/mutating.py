"""Good inputs, spoiled a little, so that they get past the first check. SHIELDWALL_FUZZ=100 tries 100 times as many."""

import io
import os
import re
import signal
from contextlib import contextmanager
from copy import deepcopy
from zipfile import ZipFile

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

TIMES = int(os.environ.get("SHIELDWALL_FUZZ", "0"))
RUNAWAY_S = 30

NUMBERS = (0, 1, -1, 2, 3, 6, 7, 20, 99, 500, 501, -9999, 10_000, 100_000, 2**31, 2**53, 2**63, -(2**64), 10**400)
FRACTIONS = (0.5, -0.0, 1e-9, 1e-320, 1e308, float("inf"), float("nan"))
WORDS = (
    *("", " ", "\t", "\n", "\r", "\0", "\x1b[2J", "\x85", "\xa0", "\u2028", "\u202e", "\ufeff", "\ud800", "🐉", "İß"),
    *("²", "½", "٣", "①", "−", "–", "-", "+", "*", "/", "(", ")", '"', "'", ",", ";", "|", ":", ".", "%", "=", "\\"),
    *("0", "00", "1/0", "0/0", "1e999", "nan", "inf", "1,000", "1.100", "9" * 30, "9" * 5000, "1-1", "3/2", "6-1"),
    *("d", "d0", "0d6", "1d1", "100d1000", "999999d999999", "2d6+", "4d6kh9", "d%", "x2", "(6)", "kg", "ft.", "lb"),
    *("x" * 100, "x" * 101, "a " * 1400, " " * 2900, "1 " * 1400, "(" * 2900, "1," * 1400, "{0}", "%s", "null"),
)
ODDITIES = (None, True, False, [], {}, [[]], [None], {"": {}}, [0, 0], *NUMBERS, *FRACTIONS, *WORDS)
_TOKEN = re.compile(r"\d+|[^\W\d]+|.", re.DOTALL)


def fuzzing(examples):
    """The test gets a `random`, and `noise`, which is any text. Only the long run differs from one time to the next."""
    how = settings(
        max_examples=examples * (TIMES or 1),
        derandomize=not TIMES,
        deadline=None,
        database=None,
        phases=[Phase.generate],  # A smaller seed is no simpler.
        suppress_health_check=list(HealthCheck),
        print_blob=True,
    )
    return lambda test: how(given(random=st.randoms(use_true_random=True), noise=st.text(max_size=30))(test))


@contextmanager
def no_runaway():
    """By processor time, which a busy machine does not stretch."""
    if not hasattr(signal, "setitimer"):
        yield
        return

    def stop(*_):
        raise SystemExit(f"This has taken {RUNAWAY_S} s.")  # Which no `except Exception` swallows.

    earlier = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, RUNAWAY_S)
    try:
        yield
    except SystemExit as runaway:
        raise AssertionError(runaway) from runaway
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, earlier)


def _times(random):
    return range(random.choice((1, 1, 1, 2, 2, 3, 6)))


def _places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from _places(data[key])


def _near(random, value, noise):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return random.choice((value + 1, value - 1, -value, random.choice(NUMBERS), random.choice(NUMBERS + FRACTIONS)))
    return in_text(random, value, noise) if isinstance(value, str) else None


def in_json(random, data, noise):
    """Parts are nudged, dropped, repeated or made odd, or take the value of a part with the same name."""
    root = [deepcopy(data)]
    for _ in _times(random):
        places = list(_places(root))
        (holder, key), (donor, given_key) = random.choice(places), random.choice(places)
        how = random.choice(("nudge", "nudge", "nudge", "borrow", "borrow", "odd", "drop", "add"))
        if how == "nudge":
            holder[key] = _near(random, holder[key], noise)
        elif how == "borrow":
            holder[key] = deepcopy(random.choice([other[name] for other, name in places if name == key]))
        elif how == "odd" or holder is root:
            holder[key] = deepcopy(random.choice((*ODDITIES, noise)))
        elif how == "drop":
            del holder[key]
        elif isinstance(holder, list):
            holder.insert(key, deepcopy(holder[key]))
        else:
            holder[str(given_key)] = deepcopy(donor[given_key])
    return root[0]


def in_text(random, text, noise):
    """Whole lines, or words, numbers and marks, are dropped, repeated, moved or replaced."""
    for _ in _times(random):
        parts = (text.splitlines(keepends=True) if random.random() < 0.2 else _TOKEN.findall(text)) or [""]
        numbers = [at for at, part in enumerate(parts) if part.isdigit()]
        at = random.choice(numbers if numbers and random.random() < 0.4 else range(len(parts)))
        word, own = random.choice((*WORDS, *map(str, NUMBERS), noise)), parts[at]
        parts[at] = random.choice(("", word, word, word, own + word, word + own, own * 2, random.choice(parts)))
        text = "".join(parts)
    return text


def in_bytes(random, content):
    """More often near an end, where the headers are."""
    spoiled = bytearray(content)
    for _ in _times(random):
        size = len(spoiled)
        at = max(0, random.choice((random.randint(0, size), random.randint(0, 60), size - random.randint(0, 120))))
        new = random.choice((b"", b"\0", b"\xff" * 4, b"\x7f\xff\xff\xff", random.randbytes(1), random.randbytes(2)))
        spoiled[at : at + (len(new) or random.choice((1, 10, size)))] = new
    return bytes(spoiled)


def in_zip(random, content, noise):
    """One of its parts, which are text."""
    with ZipFile(io.BytesIO(content)) as old, ZipFile(file := io.BytesIO(), "w") as new:
        victim = random.choice([name for name in old.namelist() if "sheet" in name] * 4 + old.namelist())
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, encoded(in_text(random, part.decode(), noise)) if name == victim else part)
    return file.getvalue()


def encoded(text):
    return text.encode(errors="surrogatepass")
