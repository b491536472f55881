"""The Run menu, which moves between rounds."""

from adaboost_gui.gui.commands.command import App, Menu
from adaboost_gui.gui.state.player import SPEEDS
from adaboost_gui.language import Phrase
from adaboost_gui.model.rounds import Phase

MENU = Menu("&Run")


def _has_more(app: App) -> bool:
    return app.workspace.can_step or not app.workspace.snapshot.has_done(Phase.ADD)


def _has_begun(app: App) -> bool:
    return app.workspace.position > 0


@MENU.command("&Step", "Run one round", "Space", "Right", icon="step", enabled=_has_more)
def step(app: App) -> None:
    app.workspace.step()


@MENU.command("&Back", "Go back one round", "Left", icon="back", enabled=_has_begun)
def back(app: App) -> None:
    app.workspace.back()


@MENU.command(
    "&Next phase",
    "Slow motion: the next part of a round",
    ".",
    "Shift+Right",
    enabled=_has_more,
    page="maths",
)
def next_phase(app: App) -> None:
    app.workspace.next_phase()


@MENU.command(
    "Pre&vious phase",
    "Slow motion: the part before",
    ",",
    "Shift+Left",
    enabled=_has_begun,
    page="maths",
)
def previous_phase(app: App) -> None:
    app.workspace.previous_phase()


@MENU.command(
    "Show each Step as a &film",
    "Let a round play out on the canvas, or go straight to its end",
    checked=lambda app: app.view.has_films,
)
def films(app: App) -> None:
    app.appearance.choose("films", "off" if app.view.has_films else "on")


MENU.separator()


@MENU.command(
    "&Play",
    "Play or pause",
    "P",
    icon=lambda app: "pause" if app.player.is_playing else "play",
    checked=lambda app: app.player.is_playing,
    enabled=lambda app: app.workspace.has_rounds,
)
def play(app: App) -> None:
    app.player.set_playing(not app.player.is_playing)


@MENU.submenu("Spee&d").family(
    "speed",
    {each: (f"{each}/s", Phrase("How many rounds Play runs in a second")) for each in SPEEDS},
    checked=lambda app, speed: app.player.speed == speed,
    group="speed",
)
def _speed(app: App, speed: float) -> None:
    app.player.set_speed(speed)


def _is_before_the_end(app: App) -> bool:
    return app.workspace.can_train and app.workspace.position < app.workspace.last_round


@MENU.command(
    "Run to the &last round", "Run to the last round", "End", icon="run", enabled=_is_before_the_end
)
def run(app: App) -> None:
    app.workspace.run_to_last()


def _has_run(app: App) -> object:
    return app.workspace.snapshot.rounds or app.workspace.snapshot.stop or app.workspace.busy


@MENU.command("&Reset", "Reset to round 0", "Home", icon="reset", enabled=_has_run)
def reset(app: App) -> None:
    app.workspace.reset()


@MENU.command(
    "&Cancel", "Stop a long run where it is", "Esc", enabled=lambda app: app.workspace.busy
)
def cancel(app: App) -> None:
    app.workspace.cancel()
