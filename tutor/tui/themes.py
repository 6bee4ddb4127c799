"""A dark and a light theme."""

from textual.theme import Theme

THEMES = (
    Theme(
        name="dark",
        primary="#7ab8f5",
        accent="#d3a5f7",
        success="#7fd49a",
        warning="#f0c674",
        error="#ff8f87",
        foreground="#e1e5ec",
        background="#151922",
        surface="#1c222e",
        panel="#283143",
        variables={"quiet": "#97a1b3"},
    ),
    Theme(
        name="light",
        primary="#1559a8",
        accent="#7436b0",
        success="#13703a",
        warning="#8a5700",
        error="#b3261e",
        foreground="#1d2330",
        background="#fdfcf9",
        surface="#f1f0eb",
        panel="#dde3ec",
        dark=False,
        variables={"quiet": "#5a6375"},
    ),
)
