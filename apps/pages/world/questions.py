"""What the map asks before it acts."""

from django.utils.translation import gettext as _

from apps.cities.models import RunningCampaign
from apps.cities.rules.content import Campaign
from apps.game.queries.starting_over import fresh_start
from apps.pages.context import PageContext
from apps.pages.questions import Question
from apps.wording.formats import local, money, real_time
from apps.zoo.rules import purse
from apps.zoo.rules.costs import ANY_COST, Cost


def campaign(player: PageContext, city_id: int, key: str) -> Question | None:
    if (chosen := player.content.table(Campaign).get(key)) is None:
        return None
    purse.require_coins(player.estate, chosen.price)
    paid = _("It costs {price} and runs for {time}. It cannot be stopped or refunded.")
    said = [paid.format(price=money(chosen.price), time=real_time(chosen.ticks))]
    running = RunningCampaign.objects.filter(zoo=player.zoo, city=city_id, until__gt=player.tick)
    left = _("Your present campaign has {time} left.")
    remarks = [
        left.format(time=real_time(until - player.tick))
        for until in running.values_list("until", flat=True)
    ]
    if remarks:
        said.append(_("It replaces your present campaign."))
    title = _("Start this campaign ({campaign})?").format(campaign=local(chosen.name))
    yes, cost = _("Yes, start it"), Cost(chosen.price)
    return Question(title, said, yes, grave=bool(remarks), cost=cost, remarks=remarks)


def starting_over(player: PageContext, understood: bool = True) -> Question:
    """Its own page shows this, and sends the answer. It is asked only if the purse has changed."""
    plan = fresh_start(player.estate, player.content, player.tick)
    said = _("You will have a new starter pair and a purse of {purse}.")
    consequences = [said.format(purse=money(plan.coins))]
    return Question(_("Start over?"), consequences, _("Yes, start over"), cost=ANY_COST)
