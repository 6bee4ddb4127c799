"""The conversation in lines on stdin and stdout, for screen readers and pipes."""

import shutil
import sys

from tutor.chat.conversation import Conversation
from tutor.render.cells import harmless
from tutor.render.terminal import Terminal


def converse(conversation: Conversation) -> None:
    terminal = Terminal(max(20, min(80, shutil.get_terminal_size().columns)), spoken=True)
    reply = conversation.opening()
    while True:
        print(
            terminal.text(reply.blocks) if reply.blocks or reply.request == "quit" else "That is for the full screen."
        )
        if reply.request == "quit":
            return
        try:
            text = input("\n> ")
        except (EOFError, KeyboardInterrupt):
            print()
            return
        if not sys.stdin.isatty():
            print(harmless(text[: terminal.width - 2]))
        reply = conversation.respond(text)
