"""The menu of pages and experiments."""

from adaboost_gui.gui.commands.command import Command, Menu, choice
from adaboost_gui.language import Phrase

PAGES = {
    "round": (Phrase("Round"), Phrase("The round in brief, with α and the errors by round")),
    "maths": (Phrase("Maths"), Phrase("The round’s formulas with their numbers, and slow motion")),
    "stump": (Phrase("Why stump?"), Phrase("The error of every candidate stump")),
    "alpha": (Phrase("Why α?"), Phrase("The curve that α minimises")),
    "turn": (Phrase("Your turn"), Phrase("Place a stump of your own, and play it")),
    "inspect": (Phrase("Inspect"), Phrase("The weight of one point, and the votes at any spot")),
    "test": (Phrase("Test"), Phrase("Hold points out, and see the error on them")),
    "margins": (Phrase("Margins"), Phrase("How sure the ensemble is of the training points")),
    "noise": (Phrase("Noise"), Phrase("Flip some labels, and watch them soak up the weight")),
    "compare": (Phrase("Compare"), Phrase("Pin this run, and set another beside it")),
    "residuals": (Phrase("Residuals"), Phrase("What the next tree will be fitted to")),
    "losses": (Phrase("Losses"), Phrase("The losses against the margin, with the points on them")),
}


def _page(number: int, name: str, text: str, tip: str) -> Command:
    keys = (f"Alt+{number % 10}",) if number <= 10 else ()
    return choice("page", name, text, tip, number == 1, *keys)


_OWN_STUMP = (
    Command(
        "lower_stump",
        Phrase("&Lower its threshold"),
        Phrase("Move your stump to the candidate below"),
        ("[",),
    ),
    Command(
        "raise_stump",
        Phrase("&Raise its threshold"),
        Phrase("Move your stump to the candidate above"),
        ("]",),
    ),
    Command(
        "turn_stump",
        Phrase("Cut the &other feature"),
        Phrase("Turn your stump from upright to level, or back"),
        ("X",),
    ),
    Command(
        "flip_stump", Phrase("&Flip"), Phrase("Swap the votes of your stump’s two sides"), ("V",)
    ),
    Command(
        "reveal_best",
        Phrase("Reveal the &best"),
        Phrase("Show the stump with the least error"),
        ("R",),
    ),
    Command("play_stump", Phrase("Play &mine"), Phrase("Make your stump the next round"), ("M",)),
    Command(
        "take_back", Phrase("&Take my stump back"), Phrase("Leave this round to the algorithm")
    ),
)
EXPLORE = Menu(
    Phrase("Ex&plore"),
    (
        *(_page(n, name, *words) for n, (name, words) in enumerate(PAGES.items(), 1)),
        None,
        Menu(Phrase("&Your stump"), _OWN_STUMP),
        Command(
            "hold_out",
            Phrase("&Hold out test points"),
            Phrase("Keep a random share of the points out of training"),
            short=Phrase("Hold out"),
        ),
        Command(
            "train_on_all",
            Phrase("&Train on all points"),
            Phrase("Put the test points back into training"),
            short=Phrase("Train on all"),
        ),
        Command(
            "flip_labels",
            Phrase("&Flip some labels"),
            Phrase("Give a share of the training points a wrong class"),
            short=Phrase("Flip labels"),
        ),
        Command(
            "pin",
            Phrase("&Pin this run"),
            Phrase("Keep these settings as a second run, for comparison"),
        ),
        Command("unpin", Phrase("&Unpin"), Phrase("Drop the pinned run")),
    ),
)
