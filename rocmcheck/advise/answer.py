"""Put the outcome into words."""

import re
from collections.abc import Iterator, Sequence

from rocmcheck.advise.guess import in_use_and_different
from rocmcheck.advise.outcome import Decision
from rocmcheck.advise.plan import Plan
from rocmcheck.advise.standing import about_support, is_way_round
from rocmcheck.advise.steps import knows_provider
from rocmcheck.advise.support import ever_runs, is_narrowed
from rocmcheck.judge import DEFAULT_COMPONENT, Reason
from rocmcheck.report import Answer, Assessment, Finding, Phase, Route
from rocmcheck.status import Status
from rocmcheck.text import sentences

_MOST_FURTHER_FINDINGS = 2
_MOST_SOURCES = 4
_DOUBTS = ("unidentified", "unknown-target", "not-covered", "ambiguous", "build-unread")
_OF_LISTS = ("framework-not-listed", "version-not-listed")
_GUESSES = ("secondary", "inference")
_DOUBT_IN_WORDS = {"report": ", by a user's report", **dict.fromkeys(_GUESSES, ", as far as I can tell")}
_ASKS_WHETHER = "asks-whether"  # the message that shows a question to which "Yes" is an answer


def answer(decision: Decision, plan: Plan, findings: Sequence[Finding], route: Route, status: Status) -> Answer:
    """`route` is the one that is advised, and `status` that of the verdict."""
    stack, best, opening = plan.stack, plan.best, decision.finding
    software = None if stack.component.name == DEFAULT_COMPONENT else stack.component.name
    cause, explanation = _split(opening.text) if opening else ("", "")
    further = [found for found in findings if found is not opening and _is_worth_saying(found, decision)]
    further = further[:_MOST_FURTHER_FINDINGS]
    doubts = _about_verdict(best, decision, plan) if best else ()
    cited = [found.source for found in (opening, *further) if found]
    cited += [reason.source for reason in best.verdict.reasons] if best else []
    cited += [step.source for step in route.steps if step.phase is not Phase.ASK]
    return Answer(
        outcome=decision.outcome,
        status=_status(plan) if software else status,
        software=software,
        program=stack.program.name if stack.program else None,
        lead=_lead(decision, plan, route),
        cause=cause,
        explanation=explanation,
        support=sentences(*about_support(decision, plan, route)),
        remarks=sentences(*(found.in_full for found in further), *doubts),
        sources=tuple(filter(None, dict.fromkeys(cited)))[:_MOST_SOURCES],
    )


def _status(plan: Plan) -> Status:
    if not plan.best or (plan.presumed and plan.best.status.usable):
        return Status.UNKNOWN
    return plan.best.status


def _lead(decision: Decision, plan: Plan, route: Route) -> str:
    if decision.is_of_other_question:
        return ""  # a yes would be taken for the answer to that question
    if decision.outcome == "yes":
        return _yes(plan)
    if decision.outcome == "fixable":
        mends_failure = plan.seen.shows_failure and decision.is_sure
        return "This can be fixed." if mends_failure else "It can work, but not as it is."
    has_way_round = plan.stack.program and route.title and is_way_round(route)
    if decision.outcome == "no" and has_way_round:
        return "Not with this ROCm, but there is another way."
    if decision.outcome == "no":
        return _no(decision, plan, route)
    if decision.outcome == "cannot-tell" and not (decision.finding and not plan.best):
        return "I can't tell for ROCm, but there is another way." if has_way_round else "I can't tell yet."
    return "This looks like a bug." if decision.finding and decision.finding.role == "bug" else ""


def _yes(plan: Plan) -> str:
    """A dump or a name asks whether the GPU runs. A person's words may ask anything else."""
    best, seen = plan.best, plan.seen
    if best and best.gpu.stated and seen.origin == "paste" and not seen.has(_ASKS_WHETHER):
        return ""
    older = best and in_use_and_different(best.gpu, plan)
    return "Yes, with a recent ROCm." if older and not is_narrowed(plan.stack) else "Yes."


def _no(decision: Decision, plan: Plan, route: Route) -> str:
    if route.id == "other-system":
        return f"Not on {plan.stack.system_title}."
    if route.id == "last-release" and plan.is_guess:
        return "Only with an older ROCm."
    never_runs = plan.best and not plan.stack.component.software and not ever_runs(plan.best)
    return "Not with ROCm." if never_runs or decision.finding else "Not with this ROCm."


def _about_verdict(best: Assessment, decision: Decision, plan: Plan) -> Iterator[str]:
    """What the tables cannot say, and a real doubt."""
    verdict = best.verdict
    if decision.finding and (decision.finding.role == "dead-end" or decision.finding.any_gpu):
        return
    # A guess is worth a reader's time only where it is what keeps the GPU from running.
    statements = [reason for reason in verdict.statements if reason.basis not in _GUESSES or not best.status.usable]
    if decision.finding:
        # Beside a failure, what AMD lists and how the rules know it are beside the point.
        yield from (_plainly(reason, plan) for reason in statements if reason.id not in _OF_LISTS)
        return
    yield from (_plainly(reason, plan) for reason in statements)
    if best.status is Status.UNKNOWN:
        yield from (reason.text for reason in verdict.reasons if reason.id in _DOUBTS)
    if plan.presumed and best.status.usable:
        yield f"That goes by ROCm itself: the targets of your {plan.stack.component.title} are not established."
    if not knows_provider(plan):
        yield f"That goes by AMD's packages: the targets of {plan.stack.provider.title}'s own are not established."


def _plainly(reason: Reason, plan: Plan) -> str:
    """Without the note on its evidence, to which a reply links. A real doubt is said in words."""
    note = plan.stack.rules.evidence_notes.get(reason.basis)
    return reason.text.replace(f" ({note}).", f"{_DOUBT_IN_WORDS.get(reason.basis, '')}.")


def _is_worth_saying(finding: Finding, decision: Decision) -> bool:
    if decision.outcome == "unexplained" and finding.role == "note" and finding.steps:
        return False  # its steps are no part of the reply
    return finding.role in ("cause", "note", "bug") and not (decision.outcome == "no" and finding.role != "note")


def _split(text: str) -> tuple[str, str]:
    """The first sentence, and the rest."""
    first, *rest = re.split(r"(?<=\.) ", text, maxsplit=1)
    return first, "".join(rest)
