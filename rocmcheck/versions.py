"""Version numbers, and the ranges of them that the rules are written in."""

from functools import lru_cache

Version = tuple[int, ...]

RELEASE_PATTERN = r"[0-9]{1,3}\.[0-9]{1,3}(?:\.[0-9]{1,3})?"
_LARGEST = 10**10


def parse_version(text: str) -> Version:
    """Read "6.2.4" or "6.2". Raises ValueError for anything else."""
    parts = text.split(".")
    if not all(part.isascii() and part.isdigit() and len(part) < 10 for part in parts):
        raise ValueError(f"{text!r} is not a version number")
    return tuple(map(int, parts))


@lru_cache(maxsize=1024)
def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def padded(version: Version) -> Version:
    return (*version, 0, 0)[:3]


def name_and_version(title: str) -> tuple[str, str]:
    """From "Ubuntu 24.04", or from "Ubuntu"."""
    name = title.rstrip("0123456789. ")
    return name, title.removeprefix(name).strip()


def is_of_line(version: str, line: str) -> bool:
    """A distribution's 9.6 is of the lines 9 and 9.6, but its 9.60 is not of 9.6."""
    return f"{version}.".startswith(f"{line}.")


class Span:
    """Ranges such as "5.0 - 7.2, 7.10+". An end without a patch number takes in all its patches."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.ranges = tuple(_parse_range(part.strip()) for part in text.split(","))
        self.ends = tuple(end for ends in self.ranges for end in ends if end)  # every version that the text names
        self._bounds = tuple((low, (*high, _LARGEST + 1)) for low, high in self.ranges)

    def __contains__(self, version: Version) -> bool:
        """The version needs all three numbers. This is the hottest code of a report, hence the plain loop."""
        for low, high in self._bounds:  # noqa: SIM110
            if low <= version < high:
                return True
        return False

    def covers(self, version: Version) -> bool | None:
        """Whether it holds a version whose last numbers may be missing. None if that depends on them."""
        first, last = (*version, 0, 0, 0)[:4], (*version, _LARGEST)
        if any(low <= first and last < high for low, high in self._bounds):
            return True
        return None if any(low <= last and first < high for low, high in self._bounds) else False

    @property
    def is_single(self) -> bool:
        """Whether it is written as one version."""
        return self.text.replace(".", "").isdigit()

    @property
    def edges(self) -> list[Version]:
        """Where it starts and stops: two versions with no edge between them are both in it, or both out."""
        return [edge for bounds in self._bounds for edge in bounds]


span = lru_cache(maxsize=2048)(Span)


def _parse_range(text: str) -> tuple[Version, Version]:
    if text.endswith("+"):
        return parse_version(text[:-1]), ()
    low, _, high = text.partition(" - ")
    return parse_version(low), parse_version(high or low)
