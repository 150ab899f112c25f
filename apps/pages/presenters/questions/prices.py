"""What is asked when an action would take more, or pay less, than its button showed."""

from dataclasses import replace

from django.utils.translation import gettext as _

from apps.game.wording import figure, money
from apps.pages.presenters.questions.question import Question
from apps.zoo.rules.costs import Cost


def with_price(question: Question | None, cost: Cost, shown: Cost) -> Question:
    """The action's own question if it has one, with the true cost added."""
    title, said = _wording(cost, shown)
    if question is None:
        return Question(title, [said], _("Yes, go ahead"), grave=False, cost=cost)
    return replace(question, remarks=[*question.remarks, said], cost=cost)


def _wording(cost: Cost, shown: Cost) -> tuple[str, str]:
    if cost.coins <= shown.coins:
        title = _("Spend {price} research points?")
        said = _("It takes {price} research points, and not the {shown} that the button showed.")
        figures = {"price": figure(cost.points), "shown": figure(shown.points)}
    elif cost.coins > 0:
        title = _("Pay {price}?")
        said = _("It costs {price} in all.")
        if shown.coins > 0:
            said = _("It costs {price} in all, and not the {shown} that the button showed.")
        figures = {"price": money(cost.coins), "shown": money(shown.coins)}
    else:
        title = _("Accept {price}?")
        said = _("It pays {price}, and not the {shown} that the button showed.")
        figures = {"price": money(-cost.coins), "shown": money(-shown.coins)}
    return title.format(**figures), said.format(**figures)
