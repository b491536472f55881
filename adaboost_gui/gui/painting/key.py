"""The key to a picture: what its sizes, its rings and its lines stand for."""

import numpy as np

from adaboost_gui.explain.charts.key import Glyph, KeyEntry
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import spread_texts
from adaboost_gui.explain.rules import class_name, learner_name, one_line
from adaboost_gui.explain.views.canvas.marker_sizes import SizeScale
from adaboost_gui.explain.views.canvas.picture import Layer, Picture
from adaboost_gui.explain.views.comparison import errors_in_brief
from adaboost_gui.explain.views.features import slice_name
from adaboost_gui.gui.painting.backdrops.curve import curve_before
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.framing import marker_scale
from adaboost_gui.gui.painting.marker_styles import coloured_by_target, ramp_colours, target_range
from adaboost_gui.gui.qt.theme import Theme, mixed
from adaboost_gui.language import tr
from adaboost_gui.model.learners.tree import Tree


def key_of(context: PaintContext, with_classes: bool) -> list[KeyEntry]:
    """The entries, the most needed first. The toolbar names the classes, where it is in sight."""
    picture = context.picture
    theme = context.theme
    dataset = context.snapshot.dataset
    if len(dataset) == 0:
        return []
    if picture.run is not None:
        return _compared(picture, theme)
    scale = SizeScale.of(picture.snapshot)
    shrunk = marker_scale(context.projection.width, context.projection.height)
    size = shrunk * float(scale.diameters(np.array(scale.sample)))
    key = [
        KeyEntry(
            family_of(picture.snapshot).size_key(picture, f"{scale.sample:g}"),
            theme.muted,
            Glyph.DISC,
            size,
        )
    ]
    if picture.is_sized_by_draws:
        key = [KeyEntry(tr("drawn once"), theme.muted, Glyph.DISC, min(shrunk * scale.base, 18))]
    key += _mistakes(context)
    if picture.draws is not None:
        key.append(KeyEntry(tr("not drawn"), mixed(theme.muted, theme.card, 0.3), 0))
    key += _slice(context)
    has_scores = context.axes.has_scores
    if coloured_by_target(dataset) and not has_scores:
        low, middle, high = spread_texts(np.linspace(*target_range(dataset), 3).tolist())
        texts = f"{one_line(dataset.names[-1])} = {low}", middle, high
        key += [KeyEntry(*entry, 0) for entry in zip(texts, ramp_colours(3), strict=True)]
    elif with_classes and not dataset.regression:
        labels = np.flatnonzero(np.bincount(dataset.y)).tolist()
        key += [KeyEntry(class_name(dataset, k), theme.classes[k], k) for k in labels]
    if dataset.held_out.any():
        key.append(KeyEntry(tr("test point"), theme.muted, Glyph.HOLLOW, 9))
    if dataset.flipped.any():
        key.append(KeyEntry(tr("flipped label"), theme.ink, Glyph.CROSS))
    has_cuts = any(
        len(each.votes) > 1 and (isinstance(each, Tree) or not has_scores)
        for each in picture.learners
    )
    if has_scores and dataset.regression:
        key.append(KeyEntry(tr("prediction = target"), theme.ink, Glyph.SOLID))
    elif context.shows_learners and (hidden := _hidden_feature(context)):
        key.append(KeyEntry(tr("the cut on {} is out of view", hidden), theme.muted, Glyph.NONE))
    elif context.shows_learners and has_cuts and not picture.alone:
        key.append(KeyEntry(learner_name(picture.snapshot), theme.accent_text, Glyph.DASHED))
    has_boundary = picture.combiner and not (picture.alone or coloured_by_target(dataset))
    if has_boundary and Layer.BOUNDARY in context.layers:
        name = tr("ensemble") if dataset.regression else tr("boundary")
        key.append(KeyEntry(name, theme.ink, Glyph.SOLID))
    if picture.combiner and context.axes.target_is_up and Layer.MISTAKES in context.layers:
        key.append(KeyEntry(tr("residual"), theme.mistake, Glyph.STICK))
    has_band = context.axes.target_is_up and not has_scores and curve_before(picture) is not None
    if has_band and Layer.REGIONS in context.layers:
        key.append(KeyEntry(tr("added this round"), theme.accent_text, Glyph.BAND))
    if picture.rival and picture.learners:
        key.append(KeyEntry(tr("the best stump"), theme.ink, Glyph.SOLID))
    if (
        picture.earlier
        and Layer.EARLIER in context.layers
        and not (has_scores or context.axes.target_is_up)
    ):
        key.append(KeyEntry(tr("earlier cuts"), theme.accent_text, Glyph.THIN))
    if has_boundary and not (has_scores or dataset.regression) and Layer.REGIONS in context.layers:
        key.append(KeyEntry(tr("deeper shade: surer"), theme.muted, Glyph.BAND))
    return key


def _compared(picture: Picture, theme: Theme) -> list[KeyEntry]:
    """A run's own line in the chart, with its errors."""
    assert picture.run is not None
    first, *others = errors_in_brief(picture.snapshot)
    rest = (KeyEntry(text, theme.muted, Glyph.NONE) for text in others)
    return [KeyEntry(first, theme.runs[picture.run], Glyph.SOLID), *rest]


def _slice(context: PaintContext) -> list[KeyEntry]:
    """Say what the shading is, unless it depends only on the features in view."""
    picture = context.picture
    theme = context.theme
    dataset = context.snapshot.dataset
    if not (context.axes.is_slice and picture.combiner):
        return []
    trees = [each for each in picture.learners if isinstance(each, Tree)]
    if picture.alone and trees and set(trees[0].features) <= set(context.axes.features):
        return []
    return [KeyEntry(tr("shading: {}", slice_name(dataset, context.axes)), theme.muted, Glyph.BAND)]


def _hidden_feature(context: PaintContext) -> str:
    """The name of the feature that the round's tree asks about first, if that is out of view."""
    learners = context.picture.learners
    asked = learners[0].features[:1] if len(learners) == 1 and isinstance(learners[0], Tree) else ()
    hidden = [context.snapshot.dataset.features[j] for j in asked if j not in context.axes.features]
    return one_line("".join(hidden))


def _mistakes(context: PaintContext) -> list[KeyEntry]:
    picture = context.picture
    if picture.mistakes is None or not picture.mistakes.any():
        return []
    if context.rings is not None:
        return [KeyEntry(picture.whose_mistake, context.theme.mistake, Glyph.RING)]
    too_many = KeyEntry(tr("too many mistakes to ring"), context.theme.muted, Glyph.NONE)
    return [too_many] if Layer.MISTAKES in context.layers else []
