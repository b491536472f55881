"""Works a printed formula out, as a student with a calculator would."""

import re

import numpy as np

from adaboost_gui.explain.formatting.markup import parse

_FORMS = {"frac": "(({0})/({1}))", "term": "{1}", "^": "^({0})", "_": "_{{{0}}}", "sum": "Σ{{{0}}}"}
_NUMBER = r"\d+(?:\.\d+)?(?:e[-+]\d+)?"
_ARGUMENTS = r"\((?:x|x, k|k \| x|x_\{i\}|x_\{i\}, y_\{i\}|y_\{i\} \| x_\{i\})\)"
_TOKEN = re.compile(
    rf"{_NUMBER}|Σ(?:\{{(?:[^{{}}]|\{{[^}}]*\}})*\}})?|ln|exp|sign|median|max|softmax"
    rf"|(?:OOB|[^\W\d_])(?:_\{{[^}}]*\}})?(?:{_ARGUMENTS})?|\S"
)


def flat(markup):
    """A formula on one line, with its fractions in brackets."""

    def text(formula):
        return "".join(
            each
            if isinstance(each, str)
            else _FORMS[each.command].format(*map(text, each.arguments))
            for each in formula
        )

    return text(parse(markup))


def sides(text):
    """The parts between its signs of equality, not counting those inside brackets."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "([{") - (letter in ")]}")
        if letter == "=" and not depth:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip(" ,") for part in parts]


class Pencil:
    """`known` has a number, or one for each point, under each symbol. Σ goes over `points`."""

    def __init__(self, known, points):
        self.known, self.points = known, points

    def value(self, text, nudged=None):
        self._tokens, self._at, self._nudged = [*_TOKEN.findall(text), ""], 0, nudged
        self._in_bars = False
        with np.errstate(all="ignore"):
            result = self._comparison()
        assert self._next() == "", text
        return result

    def slack(self, text):
        """How far the rounding of the printed decimals can move the result."""
        places = [k for k, token in enumerate(_TOKEN.findall(text)) if re.match(r"\d+\.\d", token)]
        return sum(np.abs(self.value(text, k) - self.value(text)) for k in places)

    def _next(self):
        return self._tokens[self._at]

    def _take(self, expected=None):
        token = self._next()
        assert expected in (None, token), self._tokens
        self._at += 1
        return token

    def _comparison(self):
        left = self._sum()
        compare = {"=": np.equal, "≠": np.not_equal, "≤": np.less_equal}.get(self._next())
        return 1.0 * compare(left, self._take() and self._sum()) if compare else left

    def _sum(self):
        total = 0 if self._next() in ("+", "−") else self._product()
        while self._next() in ("+", "−"):
            total = total + (1 if self._take() == "+" else -1) * self._product()
        return total

    def _product(self):
        product = self._power()
        while self._next() not in ("", *"+−)]=≠≤", *["|"] * self._in_bars):
            sign = self._take() if self._next() in "×/" else "×"
            product = product * self._power() if sign == "×" else product / self._power()
        return product

    def _power(self):
        base = self._atom()
        return base ** (self._take() and self._atom()) if self._next() == "^" else base

    def _atom(self):
        token = self._take()
        if token in "([|":
            self._in_bars = token == "|" or self._in_bars
            inside = self._comparison()
            self._take({"(": ")", "[": "]", "|": "|"}[token])
            self._in_bars = self._in_bars and token != "|"
            return abs(inside) if token == "|" else inside
        if token[0].isdigit():
            digits, _, power = token.partition("e")
            half = 0.5 * 10.0 ** (int(power or 0) - len(digits.partition(".")[2]))
            return np.float64(token) + half * (self._nudged == self._at - 1)
        if token[0] == "Σ":
            return self._total(token[2:-1])
        functions = {
            "ln": np.log,
            "exp": np.exp,
            "sign": lambda values: np.sign(values.round(12)),
            "max": lambda values: values[self.points].max(),
            "median": self.known.get("median"),
        }
        return functions[token](self._power()) if token in functions else self.known[token]

    def _total(self, over):
        terms = self._product()
        if over.startswith("j"):  # the symbols with a j have a row for each round or class
            return np.sum(terms, axis=0)
        chosen = self.points
        if over not in ("", "i"):
            chosen = chosen & (
                Pencil(self.known, self.points).value(over.replace("wrong", "W")) > 0
            )
        return np.broadcast_to(terms, chosen.shape)[chosen].sum()
