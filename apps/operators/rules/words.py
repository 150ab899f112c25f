from apps.core.rules.refusals import Refusal
from apps.operators.rules.messages import OperatorRefusal


def one_line(text: str, most: int, *, required: bool = True) -> str:
    """What an operator typed, fit to be stored and shown."""
    line = " ".join(filter(None, text.replace("\r", " ").replace("\n", " ").split(" ")))
    # `split` takes every kind of space out of the test: French needs its no-break ones.
    letters = "".join(line.split())
    if len(line) > most or not letters.isprintable() or (required and not letters):
        raise Refusal(OperatorRefusal.BAD_WORDS, most=most)
    return line


def printable(text: object) -> str:
    """A path or a name typed in the wrong encoding cannot be sent to the database."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in str(text))
