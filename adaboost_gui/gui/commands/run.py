"""The menu that moves between rounds."""

from adaboost_gui.gui.commands.command import Command, Menu, choice
from adaboost_gui.gui.state.player import DEFAULT_SPEED, SPEEDS
from adaboost_gui.language import Phrase

_SPEED_TIP = Phrase("How many rounds Play runs in a second")
_SPEEDS = tuple(
    choice("speed", f"{speed:g}", f"{speed:g}/s", _SPEED_TIP, speed == DEFAULT_SPEED)
    for speed in SPEEDS
)
RUN = Menu(
    Phrase("&Run"),
    (
        Command("step", Phrase("&Step"), Phrase("Run one round"), ("Space", "Right"), "step"),
        Command("back", Phrase("&Back"), Phrase("Go back one round"), ("Left",), "back"),
        Command(
            "next_phase",
            Phrase("&Next phase"),
            Phrase("Slow motion: the next part of a round"),
            (".", "Shift+Right"),
            "forward",
        ),
        Command(
            "previous_phase",
            Phrase("Pre&vious phase"),
            Phrase("Slow motion: the part before"),
            (",", "Shift+Left"),
            "back",
        ),
        None,
        Command("play", Phrase("&Play"), Phrase("Play or pause"), ("P",), "play", checked=False),
        Menu(Phrase("Spee&d"), _SPEEDS),
        Command(
            "run",
            Phrase("Run to the &last round"),
            Phrase("Run to the last round"),
            ("End",),
            "run",
        ),
        Command("reset", Phrase("&Reset"), Phrase("Reset to round 0"), ("Home",), "reset"),
        Command("cancel", Phrase("&Cancel"), Phrase("Stop a long run where it is"), ("Esc",)),
    ),
)
