"""Say which of a machine's GPUs are out of reach and why, and what could not be read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rocmcheck.advise.plan import Plan
from rocmcheck.advise.recipes import Cookbook
from rocmcheck.identify import Gpu
from rocmcheck.records import Unreadable
from rocmcheck.report import Assessment, Finding, Phase, Step
from rocmcheck.rules.rows import Obstacle
from rocmcheck.text import some

ALLOCATION = "device-allocation"
_MOST_FILES = 3


def review(plan: Plan) -> list[Finding]:
    return [*_obstacles(plan), *_allocation(plan), *_unreadable(plan)]


def withheld(plan: Plan) -> tuple[Gpu, ...]:
    """The GPUs that are not this process's, and not for that broken."""
    kept_back = [item for item in plan.reach.closed if _row(item, plan).withheld]
    return tuple(item.gpu for item in (*kept_back, *plan.reach.unallocated))


def _row(item: Assessment, plan: Plan) -> Obstacle:
    return next(row for row in plan.stack.rules.obstacles if row.id == item.gpu.obstacle)


def _worth(item: Assessment) -> tuple[int, bool]:
    return item.status.rank, not item.gpu.integrated


def _obstacles(plan: Plan) -> Iterator[Finding]:
    alike: dict[tuple[Obstacle, str], list[Assessment]] = defaultdict(list)
    for item in plan.gpus:
        if item.gpu.obstacle:
            alike[_row(item, plan), item.gpu.name].append(item)
    for (row, _), items in alike.items():
        is_said = plan.seen.has(row.covered_by)
        is_another_jobs = row.withheld and plan.reach.scheduler and plan.reach.open
        if not is_said and not is_another_jobs:
            yield _finding(row, items, plan)


def _finding(row: Obstacle, items: Sequence[Assessment], plan: Plan) -> Finding:
    book, blocking = Cookbook(plan, items[0]), row.stops_runtime or _is_missed(items[0], plan)
    sentences = [book.fill(row.text) or row.text]
    if len(plan.gpus) > 1 and (addresses := [item.gpu.address for item in items if item.gpu.address]):
        sentences.append(f"{'This holds for those' if len(items) > 1 else 'It is'} at {', '.join(addresses)}.")
    remedy = book.steps(row.id, Phase.FIX)
    fix, caveat = " ".join(step.text for step in remedy), ""
    if plan.best and items[0] not in plan.candidates and (plan.workaround or plan.selection):
        # With one more GPU the numbers may change, and an override would hit it too.
        caveat = " If that works, do not set the variables below: they are for the machine without that GPU."
    steps = tuple(step._replace(id=f"fix-{row.id}", text=step.text + caveat) for step in remedy)
    finding = Finding(row.id, " ".join(sentences), fix, row.source, blocking, topic=row.topic)
    if row.withheld and not blocking:
        return finding._replace(role="aside")  # most likely it was meant
    return finding._replace(role="cause" if blocking else "note", steps=steps)


def _is_missed(item: Assessment, plan: Plan) -> bool:
    """Whether it is the best GPU, and none as good is left. A job that was given its GPUs misses no other."""
    reach = plan.reach
    if reach.scheduler and reach.open and (reach.allocation.outer or reach.allocation.inner):
        return False
    is_best = _worth(item) == max(map(_worth, plan.gpus))
    return is_best and all(_worth(other) < _worth(item) for other in reach.open)


def _allocation(plan: Plan) -> Iterator[Finding]:
    scheduler, ours = plan.reach.scheduler, plan.reach.open
    if scheduler and ours and withheld(plan):
        names = " and the ".join(dict.fromkeys(item.gpu.short_name for item in ours))
        text = f"{scheduler.name} gave this job {len(ours)} of the node's {len(plan.gpus)} GPUs: the {names}."
        yield Finding(ALLOCATION, text, "The advice is for those alone.", scheduler.source, role="aside")


def _unreadable(plan: Plan) -> Iterator[Finding]:
    """It blocks where the verdict may be wrong for want of the file."""
    files = plan.seen.unreadable
    if not files:
        return

    def matters(file: Unreadable) -> bool:
        return file.about == "gpus" or (file.about == "release" and plan.is_guess)

    blocking = any(map(matters, files))
    named = [f"`{file.path}` ({file.reason})" for file in sorted(files, key=matters, reverse=True)]
    text = f"{some(named, _MOST_FILES)} could not be read, so {'the verdict' if blocking else 'a detail'} may be wrong."
    step = Step("fix-device-unreadable", "Make what could not be read readable, or check as a user who may read it.")
    finding = Finding("device-unreadable", text, step.text, blocking=blocking, topic="input", steps=(step,))
    yield finding._replace(role="cause") if blocking else finding
