"""The help on contracts, conservation programmes and prestige."""

from django.utils.translation import gettext as _

from apps.conservation.rules.content import ProgrammeTuning
from apps.content.rules.catalogue import Catalogue
from apps.contracts.rules.content import ContractTuning
from apps.handbook.topic import Topic
from apps.prestige.rules.content import PrestigeTuning
from apps.wording.formats import figure, real_time, short_figure


def contracts(content: Catalogue) -> Topic:
    tuning = content.one(ContractTuning)
    lines = [
        _("Mayors and labs send you contracts: {count} every {time}.").format(
            count=figure(tuning.offers), time=real_time(tuning.ticks_between)
        ),
        _("Each keeps for {time}, and waits while you are on holiday.").format(
            time=real_time(tuning.open_ticks)
        ),
        _("They ask only for what your zoo can do. An animal to hand over must be born in it."),
        _("Many have two answers, each with its own reward. You take one."),
        _("Some answers lead to another letter from the same patron."),
    ]
    return Topic("contracts", _("Contracts"), lines)


def programmes(content: Catalogue) -> Topic:
    tuning = content.one(ProgrammeTuning)
    lines = [
        _("Every {time}, a new programme asks the world to release a few species.").format(
            time=real_time(content.one(PrestigeTuning).week_ticks)
        ),
        _("Only an animal's breeder can release it. Inbreeding lowers its points."),
        _("Each star above the average multiplies them by {factor}.").format(
            factor=short_figure(tuning.star_factor)
        ),
        _("Your own tiers pay at once. The world's pay at the end, even if you are on holiday."),
        _("Clubs are ranked by their members' points."),
    ]
    return Topic("programmes", _("Conservation programmes"), lines)


def prestige(content: Catalogue) -> Topic:
    tuning = content.one(PrestigeTuning)
    lines = [
        _("Prestige brings titles and monuments. It is never spent, and outlasts starting over."),
        _("A donation earns {donation} prestige, and a study {study}.").format(
            donation=figure(tuning.donation_prestige), study=figure(tuning.study_prestige)
        ),
        _("Each costs more than the last, until the next programme begins."),
    ]
    return Topic("prestige", _("Prestige"), lines)
