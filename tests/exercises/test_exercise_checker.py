import itertools
import math
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell

from course_utils import exercises, ml
from course_utils.exercises import Exercise, Mistake


def in_a_notebook(source):
    namespace = {"np": np, "exercises": exercises, "__name__": "__main__"}
    exec(source, namespace)
    return namespace


@pytest.mark.parametrize(
    "body",
    [
        "...",
        "pass",
        "'Mean squared error.'",
        "return ...",
        "raise NotImplementedError",
        "raise NotImplementedError('later')",
        "error = ...; return np.mean(error**2)",
    ],
)
def test_unanswered(body, capsys):
    mse = in_a_notebook(f"def mse(y, y_hat): {body}")["mse"]
    assert exercises.mse.check(mse).status == "unanswered"
    assert exercises.mse.yours_or_ours(mse) is ml.mse
    assert capsys.readouterr().out == "Using the course's mse until you have written yours.\n"


DESCEND = exercises.descend.solution().code


def test_an_unanswered_earlier_exercise_is_named():
    descend = in_a_notebook("def descent_step(theta, gradient, eta): ...\n" + DESCEND)["descend"]
    feedback = exercises.descend.check(descend)
    assert feedback.status == "unanswered"
    assert "`descent_step`, which is still unanswered" in feedback.message


def test_a_wrong_earlier_exercise_takes_the_blame():
    descend = in_a_notebook("def descent_step(t, g, eta): return t + g\n" + DESCEND)["descend"]
    assert "`descent_step`, which does not pass" in exercises.descend.check(descend).message


def test_an_unknown_mistake_gets_the_input_and_no_cause():
    feedback = exercises.mse.check(lambda y, y_hat: np.max(y - y_hat))
    assert feedback.cause is None
    assert feedback.facts == [
        ("Input", "y = [3, 5, 4]\ny_hat = [2, 9, 3]"),
        ("Expected", "6"),
        ("Yours", "1"),
    ]


def test_a_cause_must_fit_every_input():
    def sometimes_a_sum(y, y_hat):
        return np.sum((y - y_hat) ** 2) if len(y) == 3 else 7.0

    assert exercises.mse.check(sometimes_a_sum).cause is None


def test_a_lecturers_exercise_claims_neither_of_two_rival_causes():
    def cube(x):
        return x**3

    square, twice = Mistake("A square.", lambda x: x**2), Mistake("Doubled.", lambda x: 2 * x)
    parts = {"hints": ["a", "b"], "explanation": "c", "mistakes": [square, twice]}
    assert Exercise(cube, examples=[(0,), (2,)], **parts).check(lambda x: x * x).cause is None
    assert (
        Exercise(cube, examples=[(2,), (3,)], **parts).check(lambda x: x * x).cause == "A square."
    )


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("mse", 6.0, "no brackets"),
        ("mse", lambda y: 0, "def mse(y, y_hat):"),
        ("mse", lambda y, y_hat: 6, "same answer for every input"),
        ("mse", lambda y, y_hat: np.mean(np.sqrt(y - y_hat)), "not a number"),
        ("mse", lambda y, y_hat: np.nan, "not a number"),
        ("mse", lambda y, y_hat: round(ml.mse(y, y_hat), 2), "very close"),
        ("mse", lambda y, y_hat: np.mean((y - y_hat) ^ 2), "not `^`"),
        ("mse", lambda y, y_hat: str(ml.mse(y, y_hat)), "is text"),
        ("mse", lambda y, y_hat: sys.exit(), "SystemExit"),
        ("sigmoid", lambda z: 1 / (1 + math.exp(-z)), "`np.exp`"),
        ("relu", lambda z: max(0, z), "`np.maximum`"),
        ("mse_gradient", lambda y, x, w, b: ml.mse_gradient(x, y, w, b), "another order"),
        ("mse_gradient", lambda x, y, w, b: w, "Return 2 results"),
    ],
)
def test_slips_are_explained(name, answer, words):
    assert words in getattr(exercises, name).check(answer).message


def test_an_error_shows_the_learners_own_line_in_ipython(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    shell = InteractiveShell(ipython_dir=str(tmp_path), user_ns={"np": np})
    shell.run_cell("def covariance(X):\n    C = X - X.mean(0)\n    return np.linalg.inv(C[0])\n")
    feedback = exercises.covariance.check(shell.user_ns["covariance"])
    assert feedback.status == "error"
    assert feedback.facts[0] == ("Your line", "return np.linalg.inv(C[0])  # line 3")
    assert "course_utils" not in feedback.message


def test_an_endless_printing_loop_is_interrupted_with_nothing_lost():
    def endless(y, y_hat):
        for turn in itertools.count():
            print(str(turn) * 2000)
            if turn == 5000:
                raise KeyboardInterrupt

    stdout, settings = sys.stdout, np.geterr()
    tracemalloc.start()
    with pytest.raises(KeyboardInterrupt):
        exercises.mse.check(endless)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000
    assert sys.stdout is stdout and np.geterr() == settings
    assert exercises.mse.check(ml.mse).passed


def test_an_endless_generator_is_cut_short():
    feedback = exercises.batches.check(lambda n, size, rng: itertools.repeat([0]))
    assert "does not seem to stop" in feedback.message


def test_the_learners_text_stays_text():
    def hostile(y, y_hat):
        print("<img src=x>")
        raise ValueError("<script>")

    html = exercises.mse.check(hostile)._repr_html_()
    assert "&lt;script&gt;" in html and "&lt;img" in html
    assert "<script" not in html and "<img" not in html


def test_checking_twice_gives_the_same_words():
    def dropped(n, size, rng):
        return ml.batches(n, size, rng)[:-1]

    assert repr(exercises.batches.check(dropped)) == repr(exercises.batches.check(dropped))


def test_hints_come_one_at_a_time():
    exercise = Exercise(ml.relu, examples=[(1.0,)], hints=["first", "second"], explanation="why")
    feedback = exercise.check(abs)
    assert [exercise.hint().text, feedback.hint().text] == ["first", "second"]
    assert exercise.hint(1).text == "first"
    assert "1 to 2" in exercise.hint(3).text
    assert feedback.solution().code == "def relu(z):\n    return np.maximum(0, z)\n"


def test_a_wrong_answer_drives_the_picture_and_stays_the_learners(capsys):
    source = "def step(theta, gradient, eta):\n    theta += eta * gradient\n    return theta"
    step = exercises.descent_step.yours_or_ours(in_a_notebook(source)["step"])
    theta = np.array([1.0, 2.0])
    assert step(theta, gradient=np.ones(2), eta=1).tolist() == [2, 3]
    assert theta.tolist() == [1, 2]
    assert step.__module__ == "__main__"
    assert capsys.readouterr().out.count("\n") == 1


def test_lists_come_back_as_arrays_of_any_shape():
    sigmoid = exercises.sigmoid.yours_or_ours(lambda z: [1 / (1 + math.exp(v)) for v in z])
    z = np.arange(6.0).reshape(2, 3)
    np.testing.assert_allclose(sigmoid(z), ml.sigmoid(-z))
    assert sigmoid(0) == 0.5


def test_a_wrapped_shuffle_moves_the_callers_generator_on():
    batches = exercises.batches.yours_or_ours(lambda *given: map(list, ml.batches(*given)))
    rng = np.random.default_rng(0)
    assert batches(50, 20, rng)[0].tolist() != batches(50, 20, rng)[0].tolist()


@pytest.mark.parametrize(
    "answer",
    [lambda y, p: 1 / 0, lambda y, p: y - p, lambda y, p: print(y), lambda y, p: np.nan, 3],
)
def test_an_answer_that_cannot_draw_is_replaced(answer, capsys):
    assert exercises.mse.yours_or_ours(answer) is ml.mse
    assert "cannot draw" in capsys.readouterr().out


def test_importing_reads_no_data_and_no_heavy_library():
    code = (
        "import sys, course_utils.data as d; d.load_views = d.load_weather = None\n"
        "import course_utils.exercises\n"
        "assert not {'pandas', 'matplotlib'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
