"""The words that steer the tutor, however they are phrased."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from problem_bank.blocks import Listing


@dataclass(frozen=True)
class Command:
    name: str
    help: str
    phrases: str = ""
    """A pattern for other ways to say it."""
    argument: str = ""
    """A pattern for what may follow the name."""


COMMANDS = (
    Command(
        "hint",
        "a nudge; ask again for more",
        r"(?:(?:give me |i need |can i (?:have|get) )?(?:an? |another |one more |more )?(?:hints?|clue|nudge))",
    ),
    Command(
        "steps",
        "the worked solution of this part (steps a: of an earlier one)",
        r"(?:(?:just )?(?:show|give|tell)(?: me)? |what'?s |what is )?(?:the )?(?:steps|solution|"
        r"answer|working)|i give up|give up|reveal",
        r"\(?[a-z]\)?",
    ),
    Command(
        "stuck",
        "take this part in smaller steps",
        r"(?:i'?m |i am )?(?:so |still |really |totally |completely )?(?:stuck|lost|confused)|idk|"
        r"dunno|no (?:idea|clue)|help me|i need help"
        r"|(?:i )?(?:still |really )?(?:don'?t|do not) (?:know|get it|get this|understand)(?: (?:how|what to do|"
        r"where to start|how to (?:do|start) (?:it|this)))?|not sure"
        r"|(?:how|where) (?:do|should) i (?:even )?(?:start|begin|do (?:this|it|that))|"
        r"what do i do(?: now)?|break it down|step by step|walk me through (?:it|this)",
    ),
    Command(
        "example",
        "a worked problem like this one, with other numbers",
        r"(?:(?:show|give)(?: me)? |can i (?:see|have) )?(?:an?|another) (?:worked )?example(?: \w+)?",
    ),
    Command(
        "choices",
        "options, in place of typing a sentence",
        r"(?:(?:show|give)(?: me)? )?(?:the )?(?:choices|options|multiple choice)",
    ),
    Command(
        "calc",
        "work out arithmetic without answering, as in: calc r*sy/sx",
        r"(?:calculate|compute|=) ?(.*\d.*)",
        r".+",
    ),
    Command(
        "formulas", "the formula sheet", r"(?:show (?:me )?)?(?:the )?(?:formulas?|formulae|formula sheet|cheat sheet)"
    ),
    Command("skip", "leave this part and go on", r"pass|skip (?:it|this|this (?:one|part))|next part|move on"),
    Command("next", "a new problem", r"(?:another|new|next)(?: one| problem| question)?"),
    Command(
        "topics",
        "choose what to practise (or: topic predict)",
        r"topic|menu|list|kinds|change topic|(?:choose|pick) a topic",
    ),
    Command(
        "own",
        "be tutored through a problem of your own",
        r"(?:i (?:have|got|want to (?:do|use|try)) |i'?ve got |(?:can you )?help (?:me )?with |use |"
        r"do )?(?:my own|my|an? own|own|a textbook|a homework|my homework|my textbook) (?:problem|"
        r"question|exercise|numbers|homework)",
    ),
    Command("course", "let me choose what comes next", r"continue|back to (?:the )?course|you choose"),
    Command("lesson", "this skill's lesson", r"teach me|(?:show (?:me )?)?the lesson"),
    Command(
        "quiz",
        "a mock exam, marked at the end",
        r"(?:mock |practice )?(?:exam|test)|(?:quiz|test) me|start (?:a |the )?quiz",
    ),
    Command("finish", "", r"stop|end quiz|done"),
    Command("lab", "three things to play with", r"labs", r"\w+"),
    Command(
        "progress",
        "your skills, what is due, and mistakes that recur",
        r"(?:show )?my progress|stats|skills|how am i doing",
    ),
    Command(
        "reason",
        "why I chose this problem",
        r"why (?:this|that)(?: one| problem| topic| question)?|"
        r"why did you (?:choose|pick|give me) (?:this|that|it)(?: one| problem)?|why am i doing this",
    ),
    Command("reset", "start the course again (it asks first)", r"reset (?:my )?progress|start over"),
    Command("topic", "", r"(?:i want to |let'?s )?(?:practi[sc]e|topic) (.+)"),
    Command(
        "problem",
        "show the problem again",
        r"repeat|again|question|(?:show|repeat) (?:the )?(?:problem|question)|what was the question",
    ),
    Command("plot", "look at the problem's plot", r"(?:show (?:me )?)?(?:the )?(?:plots?|graph|picture)"),
    Command("table", "critical values of t", r"(?:show (?:me )?)?(?:the )?t[- ]?table"),
    Command("light", "a light screen (or: dark)", r"light (?:theme|mode)|theme light"),
    Command("dark", "", r"dark (?:theme|mode)|theme dark"),
    Command("help", "this list", r"\?|commands|what can (?:i|you) (?:do|type)|how does this work"),
    Command(
        "thanks",
        "",
        r"(?:thanks?(?: you)?|thx|ty|cool|nice|great|got it|i see|oh|ah|makes sense|hi|hello|hey)(?: \w+)?",
    ),
    Command("quit", "leave", r"exit|bye|goodbye|:q|q"),
)
_POLITE = re.compile(r"^(?:(?:please|pls|ok|okay|can you|could you)\b,? ?)+|,? ?\b(?:please|pls|thanks)$")


def read_command(text: str) -> tuple[str, str] | None:
    """The command's name and its argument, if the whole text is a command."""
    words = " ".join(text.lower().replace("’", "'").split())
    words = words.strip("/!.?") or words
    words = _POLITE.sub("", words).strip() or words
    for command in COMMANDS:
        argument = f"(?: ({command.argument}))?" if command.argument else ""
        match = re.fullmatch(f"{command.name}{argument}", words) or re.fullmatch(command.phrases or "(?!)", words)
        if match:
            return command.name, next((group for group in match.groups() if group), "")
    return None


def nearest_command(text: str) -> str | None:
    """The command that a mistyped word was probably meant to be."""
    nearest = get_close_matches(text.strip().lower(), [command.name for command in COMMANDS], n=1, cutoff=0.74)
    return nearest[0] if nearest else None


def command_list() -> Listing:
    return Listing(tuple((command.name, command.help) for command in COMMANDS if command.help))
