"""Judging an answer by what it does on several inputs, and naming the cause when one is known."""

import inspect
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .attempt import Attempt, attempt
from .feedback import Facts, Feedback
from .mistakes import Mistake, general_mistakes
from .trouble import before_calling, no_result, waiting_for_helper
from .values import describe_shape, has_nan_or_infinity, pairs, parts_of, same, show

if TYPE_CHECKING:
    from .exercise import Exercise


class Trial:
    """One answer, run on all the examples of one exercise."""

    def __init__(self, exercise: "Exercise", answer: Any) -> None:
        self.exercise, self.answer = exercise, answer
        self.attempts = [attempt(answer, example) for example in exercise.examples]
        self.failures = [
            (tried, right)
            for tried, right in zip(self.attempts, exercise.expected, strict=True)
            if tried.changed is not None or not self.agrees(tried, right)
        ]

    def essence(self, tried: Attempt) -> Any:
        if self.exercise.compare_by is None:
            return tried.value
        return attempt(self.exercise.compare_by, (tried.value, *tried.arguments)).value

    def agrees(self, tried: Attempt, other: Attempt, tolerance: float = 1e-6) -> bool:
        if tried.error or other.error:
            return type(tried.error) is type(other.error)
        return same(self.essence(tried), self.essence(other), tolerance)

    def can_draw(self) -> bool:
        """Right or wrong, does it always give finite numbers of the right shape?"""
        return all(
            pairs(self.essence(tried), self.essence(right)) and not has_nan_or_infinity(tried.value)
            for tried, right in self.failures
        )

    def fitting_causes(self, mistakes: Iterable[Mistake]) -> set[str]:
        # Crashing alike is no evidence by itself: some wrong value has to match too.
        if all(tried.error for tried, _ in self.failures):
            return set()
        return {
            mistake.cause
            for mistake in mistakes
            for wrong in mistake.wrong
            if all(self.agrees(tried, attempt(wrong, tried.arguments)) for tried in self.attempts)
        }

    def cause(self) -> str | None:
        """The one known mistake that matches on every input. With two, neither is claimed."""
        exercise = self.exercise
        causes = self.fitting_causes(exercise.mistakes) or self.fitting_causes(
            general_mistakes(exercise.function, exercise.returns)
        )
        return causes.pop() if len(causes) == 1 else None

    def observation(self, tried: Attempt, right: Attempt) -> str:
        """What can be said of a wrong result without knowing why it is wrong."""
        exercise, values = self.exercise, [each.value for each in self.attempts]
        if exercise.compare_by:
            return "Your result does not have the form of this example, which is one right answer."
        if pairs(tried.value, right.value) is None:
            return self.wrong_shape(tried.value, right.value)
        if has_nan_or_infinity(tried.value):
            return (
                "Your result holds nan (not a number) or inf (infinity). These come from steps "
                "such as dividing by 0, or taking the root or the log of a negative number."
            )
        first = tuple(tried.value) if exercise.returns else tried.value
        if all(same(value, first) for value in values):
            return (
                "Your function gives the same answer for every input. Work the answer out from "
                "its parameters, not from fixed numbers or from other variables in the notebook."
            )
        theirs = list(inspect.signature(self.answer).parameters)
        if theirs != exercise.parameters and sorted(theirs) == sorted(exercise.parameters):
            return f"Your parameters are in another order. Use `{', '.join(exercise.parameters)}`."
        if all(self.agrees(*failure, tolerance=0.005) for failure in self.failures):
            return "Your answers are very close, but not equal. If you round anything, do not."
        if exercise.returns:
            results = zip(exercise.returns, tried.value, right.value, strict=True)
            off = ", ".join(f"`{name}`" for name, got, want in results if not same(got, want))
            return f"On this input the difference is in {off}. Try working it out on paper."
        return "Your function gives a different answer on this input. Try working it out on paper."

    def wrong_shape(self, actual: Any, expected: Any) -> str:
        names, subject = self.exercise.returns, "The result"
        if names:
            parts = parts_of(actual, len(names))
            if parts is None:
                return f"Return {len(names)} results, in this order: `{', '.join(names)}`."
            results = zip(names, parts, expected, strict=True)
            name, actual, expected = next(each for each in results if not pairs(*each[1:]))
            subject = f"`{name}`"
        return f"{subject} should be {describe_shape(expected)}, but is {describe_shape(actual)}."

    def inputs(self, tried: Attempt) -> Facts:
        named = zip(self.exercise.parameters, tried.arguments, strict=True)
        return [("Input", "\n".join(f"{name} = {show(value)}" for name, value in named))]

    def feedback(self) -> Feedback:
        exercise = self.exercise
        if not self.failures:
            if objection := exercise.objection([tried.value for tried in self.attempts]):
                return Feedback(exercise, "wrong", objection, cause=objection)
            text = f"Your `{exercise.name}` is right on all {len(self.attempts)} test inputs."
            return Feedback(exercise, "passed", text)
        if waiting := waiting_for_helper(exercise, self.answer):
            return waiting

        tried, right = self.failures[0]
        label = "Expected, for example" if exercise.compare_by else "Expected"
        facts = [*self.inputs(tried), (label, show(right.value))]
        overwrote = [each for each, _ in self.failures if each.changed is not None]
        if overwrote and overwrote[0].error is None:
            return self.in_place(overwrote[0])
        cause = self.cause()
        trouble = no_result(exercise, self.answer, tried, facts)
        if trouble and not cause:
            return trouble
        if trouble:
            return Feedback(exercise, trouble.status, cause or "", trouble.facts, cause)
        facts.append(("Yours", show(tried.value)))
        if tried.printed:
            facts.append(("It printed", tried.printed))
        return Feedback(exercise, "wrong", cause or self.observation(tried, right), facts, cause)

    def in_place(self, tried: Attempt) -> Feedback:
        assert tried.changed is not None
        position, after = tried.changed
        name = self.exercise.parameters[position]
        text = (
            f"Your function changes `{name}` in place, so the code that called it loses its own "
            f"values. `-=`, `*=` and `{name}[i] = ...` overwrite an array. Make a new one instead."
        )
        facts = [
            *self.inputs(tried),
            (f"Expected {name} afterwards", show(tried.arguments[position])),
            (f"Your {name} afterwards", show(after)),
        ]
        return Feedback(self.exercise, "wrong", text, facts, cause=text)


def judge(exercise: "Exercise", answer: Any) -> Feedback:
    unfit = before_calling(exercise, exercise.name, exercise.parameters, answer)
    return unfit or Trial(exercise, answer).feedback()
