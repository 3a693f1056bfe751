"""The routes that lead to a distribution's own packages of ROCm."""

from collections.abc import Iterator

from rocmcheck.advise import steps
from rocmcheck.advise.moving import move, source_for
from rocmcheck.advise.plan import Plan
from rocmcheck.advise.recipes import Cookbook
from rocmcheck.judge import DEFAULT_COMPONENT, Stack, judge
from rocmcheck.judge.stack import Host
from rocmcheck.report import Assessment, Phase, Route, Step
from rocmcheck.rules.rows import AMD, ROCBLAS
from rocmcheck.status import Status
from rocmcheck.versions import dotted, name_and_version

_OWN_PACKAGES = "own-packages"  # the recipe that installs them


def own_list(item: Assessment, plan: Plan) -> Iterator[Route]:
    """AMD's packages lack the target, but the distribution's, which are the ones in use, may have it."""
    if item is plan.best and item.status is Status.UNSUPPORTED and not steps.knows_provider(plan):
        title = f"see whether {plan.stack.provider.title}'s own packages have {item.gpu.gfx}"
        if found := Cookbook(plan).steps("read-build", Phase.ASK):
            yield Route("read-build", title, tuple(found))


def _distribution_stacks(item: Assessment, plan: Plan) -> list[Stack]:
    """Each distribution's own ROCm that is known to run the GPU as it is, on that distribution."""
    stack, found = plan.stack, []
    if stack.provider.name != AMD or stack.maker.rocm != "system" or stack.build is not None:
        return []
    if stack.component.software:
        stack = stack.plain
    for row in stack.rules.packages:
        for title in row.distributions if row.provider and stack.system in row.systems else ():
            host = Host(*name_and_version(title), kernel=stack.host.kernel)
            releases = [release for release in stack.rules.versions if release in row.releases]
            release = max(release for release in releases if release[:2] == releases[0][:2])
            there = stack._replace(provider=stack.rules.provider(row.provider), host=host).at(release)
            if judge(item.gpu, there).status.native:
                found.append(there)
    return found


def _at_hand(stacks: list[Stack], plan: Plan) -> list[Stack]:
    """Those of the asker's distribution. Its ROCm is too old for most software's builds, so it is no route there."""
    host = plan.stack.host
    if not host.distribution or plan.stack.component.software:
        return []
    return [there for there in stacks if host.runs(there.host.title) is not False]


def _is_current(there: Stack) -> bool:
    return there.release >= min(row.version[:2] for row in there.rules.releases if row.in_use)


def own_packages(item: Assessment, plan: Plan) -> Iterator[Route]:
    return _first_installable(_at_hand(_distribution_stacks(item, plan), plan), item, plan)


def _first_installable(stacks: list[Stack], item: Assessment, plan: Plan) -> Iterator[Route]:
    for there in stacks:
        if Cookbook(plan.on(there)).steps(_OWN_PACKAGES, Phase.INSTALL):
            title = f"install {there.host.title}'s own packages of ROCm {dotted(there.release[:2])}"
            yield move("distribution-build", title, f"They have code for {item.gpu.gfx or 'it'}.", item, plan, there)
            return


def distribution_build(plan: Plan) -> Iterator[Route]:
    """A distribution's own packages, where `moves` does not already lead to them."""
    best = plan.best
    if not best:
        return
    first_install = steps.first_install(plan)
    if best.status is Status.UNSUPPORTED:
        yield from _on_another_distribution(best, plan)
    elif best.status is Status.WORKAROUND or first_install:
        stacks = _at_hand(_distribution_stacks(best, plan), plan)
        # A reply does not offer a newcomer a release that has gone out of use.
        is_offered = best.status is Status.WORKAROUND or any(map(_is_current, stacks))
        for route in _first_installable(stacks, best, plan):
            yield route if is_offered else route._replace(title="")
    if first_install and plan.stack.provider.name == AMD and not plan.stack.component.software:
        yield from _unjudged_packages(plan, first_install)


def _on_another_distribution(item: Assessment, plan: Plan) -> Iterator[Route]:
    """Worth naming only if no release of AMD's is better, and the asker may be on that distribution."""
    stacks = _distribution_stacks(item, plan)
    if not stacks or (item.history and item.history[-1].status.native):
        return
    if any(_first_installable(_at_hand(stacks, plan), item, plan)):
        return
    there = stacks[0]
    where, packages = there.host.title, f"own packages of ROCm {dotted(there.release[:2])}"
    step = Step("distribution-build", f"{where}'s {packages} have this target.", source_for(item, there))
    is_open = not plan.stack.host.distribution and plan.stack.component.name in (DEFAULT_COMPONENT, ROCBLAS)
    yield Route("distribution-build", f"on {where}, use its {packages}" if is_open else "", (step,))


def _unjudged_packages(plan: Plan, first_install: list[Step]) -> Iterator[Route]:
    """Most people on such a distribution take its packages, though their targets are not established."""
    found = Cookbook(plan).steps(_OWN_PACKAGES, Phase.INSTALL)
    if found and found[-1].commands not in [step.commands for step in first_install]:
        title = f"install {plan.stack.host.distribution}'s own packages, whose release and targets may differ"
        route = [*steps.named(found, "distribution-build"), *steps.check(plan)]
        yield Route("distribution-build", title, tuple(route))
