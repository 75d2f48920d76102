"""Scores the handwritten digits of scikit-learn's data set that training leaves out."""

from noj_evaluator_sdk import SolutionRunner, result
from sklearn.datasets import load_digits
from sklearn.metrics import accuracy_score

runner = SolutionRunner()
digits = load_digits()
guesses = runner.call("predict", digits.images[::4].tolist())
accuracy = accuracy_score(digits.target[::4], guesses)
result.accept(100 * accuracy, message=runner.call("libraries"))
