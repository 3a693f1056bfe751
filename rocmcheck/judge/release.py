"""Which ROCm release an input's clues point to, and which of the rules' releases stands for it."""

from collections import defaultdict
from typing import Literal, NamedTuple

from rocmcheck.records import ReleaseClue
from rocmcheck.rules import Rules, per_rules
from rocmcheck.versions import Span, Version, dotted, padded

ChosenBy = Literal["option", "input", "default"]


class Wanted(NamedTuple):
    release: Version
    origin: ChosenBy
    why: str
    earliest: Version = ()  # where the input shows only a range, which ends at `release`


def known_release(release: Version, preferred: list[Version], rules: Rules) -> Version:
    """The release whose rules apply: the newest of a line, or for an unknown patch the one before it."""
    line = [version for version in rules.versions if version[:2] == release[:2]]
    if len(release) == 2:
        line = [version for version in preferred if version in line] or line
        return line[-1] if line else padded(release)
    return max((version for version in line if version <= release), default=release)


def release_from_clues(clues: list[ReleaseClue], system: str, rules: Rules) -> Wanted | None:
    """The release line that most of the evidence is for. Among equals, the newest."""
    votes: dict[Version, dict[str, ReleaseClue]] = defaultdict(dict)
    for clue in sorted(clues, key=lambda clue: clue.weight):
        for line in _lines(rules, clue.releases, system) if clue.weight else ():
            votes[line][clue.what] = clue
    if not votes:
        return None
    line = max(votes, key=lambda line: (sum(clue.weight for clue in votes[line].values()), line))
    precise = [clue for clue in votes[line].values() if clue.releases.is_single]
    clue = max(precise or votes[line].values(), key=lambda clue: (_precision(clue), clue.weight))
    where = f"{clue.what}, line {clue.line}" if clue.line else clue.what
    if clue.releases.is_single:
        return Wanted(clue.releases.ends[0], "input", f"from {where}")
    oldest, newest = clue.releases.ends[0], clue.releases.ends[-1]
    shown = (
        f"{dotted(newest)} or older" if padded(oldest) <= rules.versions[0] else f"{dotted(oldest)} to {dotted(newest)}"
    )
    return Wanted(line, "input", f"{shown}, from {where}", padded(oldest))


def _precision(clue: ReleaseClue) -> int:
    return len(clue.releases.ends[0]) if clue.releases.is_single else 0


@per_rules
def _lines(rules: Rules, releases: Span, system: str) -> set[Version]:
    if releases.is_single:
        return {releases.ends[0][:2]}
    return {version[:2] for version in rules.versions_for(system) if version in releases}
