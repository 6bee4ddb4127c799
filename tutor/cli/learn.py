"""Commands for the student."""

import os
import secrets
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.bank import Seed

if TYPE_CHECKING:
    from tutor.chat.conversation import Conversation

Plain = Annotated[bool, typer.Option("--plain", help="Plain lines of text, for screen readers and pipes.")]


def practice(
    start: Annotated[str | None, typer.Argument(metavar="[KIND|ID]", help="A kind, or one problem's id.")] = None,
    seed: Seed = None,
    plain: Plain = False,
) -> None:
    """Open the tutor, on one kind or one problem if you name it."""

    def begin() -> "Conversation":
        from tutor.chat.conversation import Conversation

        return Conversation(secrets.randbelow(1_000_000) if seed is None else seed, start)

    has_screen = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if plain or not has_screen:
        from tutor.cli.plain import converse

        converse(begin())
    else:
        from tutor.tui.app import run

        run(begin)
