"""A model as a Python file that a student can read, and that needs only the standard library."""

from importlib.resources import files

from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.combiners import Mean, WeightedMedian
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.learners.given import GivenTree
from adaboost_gui.model.learners.network import FARTHEST, Network
from adaboost_gui.model.learners.tree import Leaf, Node, Tree, leaves_under, level_asked
from adaboost_gui.model.rounds import Member
from adaboost_gui.model.run.setting_fields import MAX_DEPTH
from adaboost_gui.model.voting import half_of
from adaboost_gui.progress import tracked

# The user's names appear only as repr() literals, never in a comment or a docstring.
_OPENING = '''"""A model exported by AdaBoost GUI: {count} round(s) of {algorithm}.

{method}
A row is a list with {values} for each of FEATURES.
"""

{imports}

FEATURES = {features!r}
START = {start!r}
'''
_CLASSIFYING = '''CLASSES = {classes!r}
TIE = {tie!r}  # totals this close are equal on paper; the first class then wins


def predict(rows):
    """The label of each row."""
    labels = []
    for row in rows:
        totals = scores(row)
        best = max(totals)
        labels.append(next(c for c, total in zip(CLASSES, totals) if best - total <= TIE))
    return labels


def predict_proba(rows):
    """For each row, the probability of each of CLASSES."""
    result = []
    for row in rows:
        totals = scores(row)
        odds = {odds}
        result.append([each / sum(odds) for each in odds])
    return result
'''
_REGRESSING = '''

def predict(rows):
    """The number for each row."""
    return [scores(row)[0] for row in rows]
'''
_SUM = """

def scores(row):
    x, totals = checked(row), START
    for learner in LEARNERS:
        totals = [total + vote for total, vote in zip(totals, learner(x))]
    return {totals}
"""
_MEDIAN = """

VOTES = {votes!r}


def scores(row):
    x, so_far = checked(row), 0.0
    for answer, vote in sorted(zip((learner(x) for learner in LEARNERS), VOTES)):
        so_far += vote
        if so_far >= {half!r}:  # half of all the votes
            return answer
    return START
"""
_CHECKING = """

def checked(row):
    if len(row) != len(FEATURES):
        raise ValueError(f"A row needs a finite number for each of {FEATURES}, not {row!r}.")
    return [number(value) for value in row]
"""
_NUMBER = """

GAPS = {gaps!r}


def number(value):
    if str(value).strip() in GAPS:
        return math.nan
    if not math.isfinite(float(value)):
        raise ValueError(f"{{value!r}} is not a finite number.")
    return float(value)
"""
_GAPS = ["", "?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "None", "<NA>"]
_CHECKING_LEVELS = '''

# The levels of each category, or None for a number. "" is a gap.
LEVELS = {levels!r}
FINDERS = [own and finder(own) for own in LEVELS]


def checked(row):
    if len(row) == len(FEATURES):
        return [level(j, v) if LEVELS[j] else number(v) for j, v in enumerate(row)]
    raise ValueError(f"A row needs a level or a finite number for each of {{FEATURES}}: {{row!r}}.")


def level(feature, value):
    """The level that a value stands for, or None if it is none of them."""
    index = FINDERS[feature](value)
    if index is None:
        warnings.warn(f"Training never saw {{value!r}} in {{FEATURES[feature]}}.", stacklevel=2)
    return None if index is None else LEVELS[feature][index]
'''
_NETWORK = f'''

def network(x, centre, scale, layers):
    """The number of the highest output. A unit is a bias followed by its weights."""
    signals = [min(max((v - c) / s, -{FARTHEST}), {FARTHEST}) for v, c, s in zip(x, centre, scale)]
    signals = [0.0 if math.isnan(v) else s for v, s in zip(x, signals)]  # a gap is the mean
    for layer in layers:
        outputs = []
        for total, *weights in layer:
            for weight, signal in zip(weights, signals):
                total += weight * signal
            outputs.append(total)
        signals = [max(output, 0.0) for output in outputs]
    return outputs.index(max(outputs))
'''


def model_as_python(model: Ensemble) -> bytes:
    votes = model.combiner.votes if isinstance(model.combiner, WeightedMedian) else None
    is_mean = isinstance(model.combiner, Mean)
    softmax = "[math.exp({!r} * (total - max(totals))) for total in totals]"
    method = f"The prediction is {'the mean of' if is_mean else 'START plus'} what each tree says."
    if model.classes:
        method = "Each round gives every class a score, and the class with the highest total wins."
    elif votes is not None:
        method = "The prediction is the median of what the trees say, weighted by their votes."
    learners = {
        f"round_{m}" + (f"_class_{k}" if len(round_.members) > 1 else ""): member
        for m, round_ in enumerate(tracked(model.rounds, Phrase("Writing")), 1)
        for k, member in enumerate(round_.members)
    }
    about = {
        "imports": "import math",
        "count": len(model.rounds),
        "algorithm": model.algorithm,
        "method": method,
        "values": "a number or a level" if any(model.levels) else "one number",
        "features": list(model.features),
        "start": model.start.tolist(),
        "classes": list(model.classes),
        "tie": TIE * model.total_vote,
        "odds": "totals" if is_mean else softmax.format(model.logit_scale),
    }
    checking = _CHECKING
    if any(model.levels):
        levels = [own and list(own) for own in model.known_levels]
        imports, _, matching = _spelling_rules().partition("\n\n")
        about["imports"] = f"import math\nimport warnings\n{imports}"
        checking = f"\n\n# How a value is matched with a level.\n{matching}"
        checking += _CHECKING_LEVELS.format(levels=levels)
    parts = [
        (_OPENING + (_CLASSIFYING if model.classes else _REGRESSING)).format(**about),
        _SUM.format(totals="[total / len(LEARNERS) for total in totals]" if is_mean else "totals")
        if votes is None
        else _MEDIAN.format(votes=votes.tolist(), half=half_of(float(votes.sum()))),
        checking,
        _NUMBER.format(gaps=_GAPS if model.takes_gaps else []),
        _NETWORK * any(isinstance(member.learner, Network) for member in learners.values()),
        *(
            f"\n\ndef {name}(x):\n{_body(member, model.levels)}"
            for name, member in learners.items()
        ),
        "\n\nLEARNERS = [\n",
        *(f"    {name},\n" for name in learners),
        "]\n",
    ]
    return "".join(parts).encode()


def _spelling_rules() -> str:
    """The program's own code for matching levels, from its imports on."""
    source = (files("adaboost_gui.model.data") / "spelling.py").read_text(encoding="utf-8")
    return source[source.index("import re") :]


def _body(member: Member, levels: Levels) -> str:
    learner = member.learner
    scores = member.leaf_scores.T.tolist()

    def branches(node: Node, indent: str) -> str:
        if isinstance(node, Leaf):
            return f"{indent}return {scores[node.number]!r}\n"
        yes = "<="
        no = ">"
        inner = node.left
        outer = node.right
        value: str | float | None = node.threshold
        if node.is_level:
            yes = "=="
            no = "!="
            value = level_asked(node, levels)
        elif isinstance(learner, GivenTree) and node.threshold != learner.rule.value:
            yes = "<"
            no = ">="
            value = learner.rule.value
        is_gap = f"math.isnan(x[{node.feature}])"
        yes, no = (f"x[{node.feature}] {sign} {value!r}" for sign in (yes, no))
        if node.asks_if_missing:
            yes, no = is_gap, f"not {is_gap}"
        elif not node.is_level:  # NaN fails every comparison
            yes, no = (yes, f"{no} or {is_gap}") if node.gaps_right else (f"{yes} or {is_gap}", no)
        # Python allows only 100 indents, so far down it is the smaller side that is nested.
        if len(indent) > 4 * MAX_DEPTH and len(leaves_under(inner)) > len(leaves_under(outer)):
            yes, inner, outer = no, outer, inner
        return f"{indent}if {yes}:\n" + branches(inner, indent + "    ") + branches(outer, indent)

    if isinstance(learner, Tree):
        return branches(learner.root, "    ")
    assert isinstance(learner, Network)
    layers = "".join(f"        {layer.tolist()!r},\n" for layer in learner.layers)
    inputs = ", ".join(
        f"x[{j}]" if k is None else f"x[{j}] == {(levels[j] or ())[k]!r}" for j, k in learner.inputs
    )
    return (f"    x = [{inputs}]\n" if any(levels) else "") + (
        f"    centre, scale = {learner.centre.tolist()!r}, {learner.scale.tolist()!r}\n"
        f"    layers = [\n{layers}    ]\n"
        f"    return {scores!r}[network(x, centre, scale, layers)]\n"
    )
