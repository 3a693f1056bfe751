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


def _is_at_hand(there: Stack, plan: Plan) -> bool:
    """Its ROCm is too old for the builds of most software, so it is no route for that."""
    host = plan.stack.host
    return bool(host.distribution) and host.runs(there.host.title) is not False and not plan.stack.component.software


def _is_current(item: Assessment, plan: Plan) -> bool:
    oldest = min(row.version[:2] for row in plan.stack.rules.releases if row.in_use)
    return any(there.release >= oldest for there in _distribution_stacks(item, plan) if _is_at_hand(there, plan))


def own_packages(item: Assessment, plan: Plan) -> Iterator[Route]:
    for there in _distribution_stacks(item, plan):
        if _is_at_hand(there, plan) and Cookbook(plan.on(there)).steps(_OWN_PACKAGES, Phase.INSTALL):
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
        # A reply does not offer a newcomer a release that has gone out of use.
        for route in own_packages(best, plan):
            yield route if best.status is Status.WORKAROUND or _is_current(best, plan) else route._replace(title="")
    if first_install and plan.stack.provider.name == AMD and not plan.stack.component.software:
        yield from _unjudged_packages(plan, first_install)


def _on_another_distribution(item: Assessment, plan: Plan) -> Iterator[Route]:
    """Worth naming only if no release of AMD's is better, and the asker may be on that distribution."""
    stacks = _distribution_stacks(item, plan)
    if not stacks or (item.history and item.history[-1].status.native) or any(own_packages(item, plan)):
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
