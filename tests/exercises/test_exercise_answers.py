import math
import random
import statistics
import textwrap

import numpy as np
import pytest
from learner_answers import RIGHT, WRONG

import course_utils.ml
from course_utils import data, exercises

EXERCISES = {
    name: each for name, each in vars(exercises).items() if isinstance(each, exercises.Exercise)
}
LESSONS = [
    "today_and_tomorrow line line_through",
    "mae mse grid_search",
    "finite_difference descent_step descend mse_gradient standardise",
    "lag_windows linear linear_gradient",
    "hard_sigmoid sum_of_ramps sigmoid forward",
    "sigmoid_slope network_gradient batches relu",
    "zero_one_loss class_priors posterior",
    "bell_curve covariance gaussian_density log_likelihood classify",
    "shared_covariance boundary logistic_loss logistic_gradient hinge_loss",
]


def check(name, body):
    namespace = {"np": np, "math": math, "random": random, "statistics": statistics}
    namespace |= {each: getattr(course_utils.ml, each) for each in course_utils.ml.__all__}
    header = f"def {name}({', '.join(EXERCISES[name].parameters)}):\n"
    exec(header + textwrap.indent(body, "    "), namespace)
    return EXERCISES[name].check(namespace[name])


def test_every_exercise_is_in_a_lesson_and_has_answers_here():
    assert set(" ".join(LESSONS).split()) == set(EXERCISES) == set(RIGHT) == set(WRONG)
    assert all(len(bodies) >= 2 for bodies in RIGHT.values())


@pytest.mark.parametrize("lesson", LESSONS)
def test_solutions_pass_when_pasted_in_order(lesson):
    namespace = {"np": np}
    for name in lesson.split():
        exec(EXERCISES[name].solution().code, namespace)
        assert EXERCISES[name].check(namespace[name]).passed, name
        assert not namespace[name].__annotations__


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_is_what_the_course_runs(name):
    assert EXERCISES[name].function is getattr(course_utils.ml, name, getattr(data, name, None))


@pytest.mark.parametrize(("name", "body"), [(n, body) for n in RIGHT for body in RIGHT[n]])
def test_other_right_answers_pass(name, body):
    feedback = check(name, body)
    assert feedback.passed, feedback.message


@pytest.mark.parametrize(("name", "words"), [(n, words) for n in WRONG for words in WRONG[n]])
def test_a_mistake_gets_its_own_diagnosis(name, words):
    feedback = check(name, WRONG[name][words])
    assert not feedback.passed
    assert words in (feedback.cause or ""), feedback.message


def test_every_declared_cause_is_met_by_an_answer_above():
    met = {check(name, body).cause for name in WRONG for body in WRONG[name].values()}
    assert {m.cause for each in EXERCISES.values() for m in each.mistakes} <= met


@pytest.mark.parametrize("name", EXERCISES)
def test_no_declared_mistake_passes_or_hides_behind_a_rival(name):
    for mistake in EXERCISES[name].mistakes:
        for wrong in mistake.wrong:
            assert EXERCISES[name].check(wrong).cause == mistake.cause


@pytest.mark.parametrize("name", EXERCISES)
def test_a_memorised_answer_fails(name):
    exercise = EXERCISES[name]
    assert exercise.check(lambda *_: exercise.expected[0].value).status == "wrong"


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.parametrize(
    "junk",
    ["'text'", "{}", "[]", "[[1, 2], [3]]", "np.nan", "(None, None)", "1j", "print", "10**400"],
)
def test_any_result_gets_feedback(name, junk):
    feedback = check(name, f"return {junk}")
    assert feedback.status == "wrong"
    assert "Input" in feedback._repr_html_()


@pytest.mark.parametrize("name", EXERCISES)
def test_help_comes_in_steps_and_only_the_fold_holds_the_solution(name):
    exercise = EXERCISES[name]
    assert len(exercise.hints) in (2, 3)
    html = exercise.help()._repr_html_()
    assert html.count("<details>") == len(exercise.hints) + 1
    assert html.rindex("<details>") < html.index(f"def {name}(")
    last_line = exercise.solution().code.splitlines()[-1].strip()
    visible = [repr(exercise.help()), check(name, "return 0").message, *exercise.hints]
    assert not any(last_line in text for text in visible)
