"""What each word and symbol means."""

from typing import NamedTuple

from adaboost_gui.language import Phrase


class Term(NamedTuple):
    name: str
    symbols: str  # with spaces between them
    meaning: str
    algorithm: str = ""  # the only one whose symbols those are


TERMS = (
    Term(
        Phrase("ensemble"),
        "f",
        Phrase(
            "The whole model: all the learners so far, taken together. Its score at a point is f,"
            " and with two classes it predicts +1 where f is above 0."
        ),
    ),
    Term(
        Phrase("learner"),
        "G h T",
        Phrase(
            "One simple rule, such as a stump or a small tree. Each round adds one, so G₂ is the "
            "learner of round 2."
        ),
    ),
    Term(
        Phrase("stump"),
        "",
        Phrase(
            "A rule that asks one question, such as “is x ≤ 2.5?”, and predicts a class or a "
            "number for each answer."
        ),
    ),
    Term(
        Phrase("tree"),
        "",
        Phrase(
            "A rule that asks one question after another. Its depth is the most questions that it"
            " asks of any point."
        ),
    ),
    Term(
        Phrase("leaf"),
        "",
        Phrase("An end of a tree. All the points that reach one leaf get the same prediction."),
    ),
    Term(
        Phrase("cut"),
        "",
        Phrase(
            "The place where a stump or a tree divides a feature, such as at x = 2.5. It is also "
            "called a split, or a threshold."
        ),
    ),
    Term(
        Phrase("round"),
        "m t",
        Phrase("One pass of the algorithm, which fits one learner and adds it to the ensemble."),
    ),
    Term(
        Phrase("weight"),
        "w D",
        Phrase(
            "How much a point counts when the next learner is fitted. A marker’s area shows it. "
            "D₂ means all the weights that round 2 works on."
        ),
    ),
    Term(
        Phrase("weighted error"),
        "e ε",
        Phrase(
            "The total weight of the points that a learner gets wrong. Three mistakes that weigh "
            "1/10 each make an error of 0.3."
        ),
    ),
    Term(
        Phrase("vote"),
        "α",
        Phrase(
            "How much a learner counts in the ensemble. The smaller its error, the larger its vote."
        ),
    ),
    Term(
        Phrase("normaliser"),
        "Z",
        Phrase(
            "The sum of the new weights. Each is divided by it, so that they add up to 1 again."
        ),
    ),
    Term(
        Phrase("bound"),
        "Π",
        Phrase(
            "The product of every round’s Z. With two classes, the training error can never be "
            "above it."
        ),
    ),
    Term(
        Phrase("mistake"),
        "",
        Phrase("A point whose predicted class is not its own. The rings mark the ensemble’s."),
    ),
    Term(
        Phrase("boundary"),
        "",
        Phrase(
            "The line where the ensemble changes from predicting one class to predicting another."
        ),
    ),
    Term(
        Phrase("score"),
        "",
        Phrase(
            "The number f that the ensemble gives a point. The further it is from 0, the surer "
            "the ensemble is."
        ),
    ),
    Term(
        Phrase("margin"),
        "",
        Phrase(
            "How far a point’s own class leads the best other class. It is below 0 for a mistake."
            " The Margins page divides it by the sum of the votes."
        ),
    ),
    Term(
        Phrase("rate"),
        "ν",
        Phrase(
            "The learning rate, which scales what each round adds. At 0.1 a round does a tenth as"
            " much, so more rounds are needed."
        ),
    ),
    Term(
        Phrase("depth"),
        "",
        Phrase(
            "The most questions that a tree may ask of one point. A tree of depth 1 is a stump."
        ),
    ),
    Term(
        Phrase("training error"),
        "",
        Phrase("The share of the training points that the ensemble gets wrong."),
    ),
    Term(
        Phrase("test point"),
        "",
        Phrase(
            "A point that is kept out of training, to see how the model does on points that are "
            "new to it. It is drawn hollow."
        ),
    ),
    Term(
        Phrase("test error"),
        "",
        Phrase(
            "The share of the test points that the ensemble gets wrong, or with numbers its mean "
            "squared error on them."
        ),
    ),
    Term(
        Phrase("feature"),
        "x",
        Phrase(
            "One thing that is known about every point, such as its age. In a formula, x stands "
            "for all of a point’s features."
        ),
    ),
    Term(
        Phrase("target"),
        "y",
        Phrase(
            "The right answer for a point: its class, as +1 or −1, or the number to be predicted."
        ),
    ),
    Term(
        Phrase("residual"),
        "r",
        Phrase(
            "What is still missing at a point. With numbers it is the target less the prediction,"
            " so a target of 7 that is predicted as 5 leaves 2."
        ),
    ),
    Term(
        Phrase("loss"),
        "L",
        Phrase(
            "A number that says how bad the predictions are, and that training tries to lower. "
            "The exponential loss grows ever faster for a mistake, and the logistic loss only "
            "steadily."
        ),
    ),
    Term(
        Phrase("squared error"),
        "",
        Phrase(
            "A residual times itself. The mean squared error is its average over the points, and "
            "the total is its sum."
        ),
    ),
    Term(
        Phrase("step"),
        "|",
        Phrase(
            "What a round adds to a point’s score, such as νh. The bars in |νh| mean its size "
            "without its sign, averaged over the points."
        ),
    ),
    Term(
        Phrase("probability"), "p P", Phrase("How likely the model thinks a class is, from 0 to 1.")
    ),
    Term(
        Phrase("Gini"),
        "",
        Phrase(
            "A measure of how mixed the classes are on each side of a cut. It is 0 if each side "
            "has only one class. Entropy is another such measure."
        ),
    ),
    Term(
        Phrase("slice"),
        "",
        Phrase(
            "The model on two features, with all the others held fixed. A point can lie on "
            "another colour and still be right."
        ),
    ),
    Term(
        Phrase("sample"),
        "",
        Phrase(
            "The points that a round draws at random to fit its learner to. One point can be "
            "drawn twice, and another not at all."
        ),
    ),
    Term(
        Phrase("out of bag"),
        "OOB",
        Phrase(
            "A point is out of the bag of a tree that did not draw it. Judging each point by only"
            " those trees estimates the test error."
        ),
    ),
    Term(
        Phrase("flipped"),
        "",
        Phrase(
            "A flipped point has been given a wrong class on purpose, to see what noise does. It "
            "is marked with a cross."
        ),
    ),
    Term(
        Phrase("importance"),
        "",
        Phrase("A feature’s share of the credit for all the ensemble’s splits."),
    ),
    Term(
        Phrase("gain"),
        "",
        Phrase(
            "How much a split helps in XGBoost: the similarities of its two sides, less that of "
            "the node that it splits."
        ),
    ),
    Term(
        Phrase("similarity"),
        "S",
        Phrase(
            "G²/(H + λ) for a node in XGBoost. It is large when the node’s points all need moving"
            " in the same direction."
        ),
    ),
    Term(
        Phrase("gradient"),
        "g G",
        Phrase(
            "How fast the loss rises with a point’s score. G is its sum over the points of a node."
        ),
        "xgboost",
    ),
    Term(
        Phrase("Hessian"),
        "h H",
        Phrase(
            "How fast the gradient itself changes. It is 1 for squared loss. H is its sum over "
            "the points of a node."
        ),
        "xgboost",
    ),
    Term(
        Phrase("penalty on leaves"),
        "λ",
        Phrase(
            "In XGBoost it is added to H, and so shrinks each leaf’s value, most of all in a "
            "small leaf."
        ),
    ),
    Term(
        Phrase("least gain"),
        "γ",
        Phrase(
            "In XGBoost, a split that gains less than this is pruned, which means that it is "
            "taken away."
        ),
    ),
    Term(
        Phrase("largest miss"),
        "E",
        Phrase("In AdaBoost.R2, the farthest that the round’s tree is from any point’s target."),
    ),
    Term(
        Phrase("odds"),
        "β",
        Phrase("In AdaBoost.R2 it is e/(1 − e). A weight is multiplied by a power of it."),
    ),
    Term(
        Phrase("working response"),
        "z",
        Phrase("What LogitBoost fits its tree to: a point’s residual, divided by p(1 − p)."),
    ),
    Term(Phrase("class weight"), "W", Phrase("The total weight that one class has in a leaf.")),
    Term(
        Phrase("leaf mean"),
        "c",
        Phrase("The mean, over the points in a leaf, of what the tree is fitted to."),
    ),
    Term(
        Phrase("counts"),
        "N n K",
        Phrase(
            "N is the number of training points, n the number in one leaf, and K the number of "
            "classes."
        ),
    ),
    Term(
        Phrase("indices"),
        "i j k",
        Phrase(
            "In a formula i numbers the points, k the classes, and j the rounds or the classes "
            "that a sum goes over."
        ),
    ),
    Term(
        Phrase("sum sign"),
        "Σ",
        Phrase("Add up what follows, once for each point or round that is named under the sign."),
    ),
)
