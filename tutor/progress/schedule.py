"""Choosing what to practise next, with a reason that the student can be given."""

from dataclasses import dataclass

from problem_bank.course import Skill, course
from tutor.progress.learner import Knowledge
from tutor.progress.mastery import DAY

MOST_AT_ONCE = 3
"""Skills in progress together: enough to mix topics, few enough to finish some."""
READY_ENOUGH = 0.6


@dataclass(frozen=True)
class Pick:
    kind: str
    reason: str
    purpose: str = "learn"
    """Or "review" or "mistake", which are detours and never come twice running."""
    part: str = ""
    """A part that the problem should have."""


def is_ready(skill: Skill, knowledge: Knowledge) -> bool:
    return all(knowledge.skills[need].share >= READY_ENOUGH for need in skill.needs)


def _detour(knowledge: Knowledge, now: float, last_kind: str) -> Pick | None:
    due = [kind for kind, mastery in knowledge.skills.items() if mastery.is_due(now) and kind != last_kind]
    if due:
        kind = min(due, key=lambda each: knowledge.skills[each].due_at)
        days = max(1, round((now - knowledge.skills[kind].confirmed) / DAY))
        return Pick(
            kind,
            f"You last showed that you know this {days} day{'s' * (days > 1)} ago. A review now makes it stick.",
            "review",
        )
    for habit in knowledge.habits():
        if habit.kind != last_kind:
            reason = f"One slip has come up in {habit.count} problems ({habit.name}). Here is a chance to put it right."
            return Pick(habit.kind, reason, "mistake", habit.part)
    return None


def choose(knowledge: Knowledge, now: float) -> Pick:
    skills, opened = knowledge.skills, knowledge.last_opened(2)
    last = opened[0].kind if opened else ""
    if last in skills and opened[0].purpose == "example" and skills[last].parts:
        return Pick(last, "You have just finished an example of this, so now try one alone.")
    unmastered = [skill for skill in course().values() if not skills[skill.kind].mastered]
    is_time_for_detour = not unmastered or all(event.purpose not in ("review", "mistake") for event in opened)
    if is_time_for_detour and (detour := _detour(knowledge, now, last)):
        return detour
    if not unmastered:
        return Pick(
            min(skills, key=lambda kind: (kind == last, skills[kind].last_seen)),
            "You have mastered everything. This is the skill that you have seen least recently.",
        )
    started = [skill.kind for skill in unmastered if skills[skill.kind].parts]
    fresh = [skill.kind for skill in unmastered if not skills[skill.kind].parts and is_ready(skill, knowledge)]
    others = [kind for kind in started if kind != last]
    new = next((kind for kind in fresh if kind != last), None)
    if new and len(started) < MOST_AT_ONCE and (not others or (opened[1:] and opened[1].purpose != "example")):
        needs = " and ".join(course()[need].title for need in course()[new].needs)
        return Pick(
            new, f"It is the next new skill, and builds on {needs}." if needs else "It is where the course begins."
        )
    # A skill whose foundations have slipped waits for them.
    candidates = (
        [kind for kind in others if is_ready(course()[kind], knowledge)]
        or others
        or started
        or fresh
        or [unmastered[0].kind]
    )
    kind = min(candidates, key=lambda each: skills[each].share)
    return Pick(
        kind,
        f"It is your weakest skill among those that you are ready for: {skills[kind].share:.0%} of the way to mastery.",
    )
