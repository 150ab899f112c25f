from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.cities.rules.content import TOP_RELATION
from apps.content import fields
from apps.content.models import DescribedRow, NamedRow, TuningRow
from apps.contracts.rules import content
from apps.contracts.rules.content import Gift, Patron, Task
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import DecorationKind
from apps.zoo.rules.content import TOP_LEVEL

_LONGEST_PAY = 10_000


class ContractKind(DescribedRow):
    spec = content.ContractKind

    patron = models.CharField(
        _("patron"),
        max_length=20,
        choices={Patron.MAYOR.value: _("A mayor"), Patron.TECHNICIAN.value: _("A lab technician")},
        help_text=_("Who writes the letter."),
    )
    task = models.CharField(
        _("task"),
        max_length=20,
        choices={
            Task.DECIDE.value: _("Only choose an answer"),
            Task.SUPPLY.value: _("Hand over an animal born in the zoo"),
            Task.SUPPLY_STARS.value: _("Hand over one with N stars or more"),
            Task.SUPPLY_COAT.value: _("Hand over one with a rare coat"),
            Task.BIRTHS.value: _("Have N births for each pair"),
            Task.GENE_TESTS.value: _("Test N more animals of one species"),
            Task.WELFARE.value: _("Raise a species' welfare by N or more"),
            Task.INSPECTION.value: _("Show its thriving habitats, N at least"),
            Task.HERD.value: _("Add one animal to a group"),
            Task.NEW_SPECIES.value: _("Show a new species"),
            Task.COMPANIONS.value: _("Give a species a companion"),
            Task.VISITORS.value: _("Admit the visitors of N ticks"),
            Task.CAMPAIGN.value: _("Run a campaign in the mayor's city"),
            Task.FOOD_AID.value: _("Give the food of N game days"),
            Task.RESEARCH.value: _("Give the research of N ticks"),
            Task.EXPEDITION.value: _("Clear a zone"),
        },
        help_text=_("It is offered only to a zoo that can do it in time."),
    )
    amount = fields.whole(_("quantity"), _("The task's N, if it has one."), 1, default=1)
    weight = fields.whole(
        _("weight"), _("How often it is offered, against the others. With 0, only as a sequel.")
    )
    level = fields.whole(_("level"), _("The least research level of the zoo."), 1, TOP_LEVEL)

    class Meta(DescribedRow.Meta):
        verbose_name = _("kind of contract")
        verbose_name_plural = _("kinds of contract")


class Answer(NamedRow):
    spec = content.Answer

    contract = fields.reference(ContractKind, _("kind of contract"))
    prestige = fields.whole(_("prestige"), _("For a zoo of level 1."))
    relation = fields.whole(_("relation"), _("With the mayor's city."), 0, TOP_RELATION, default=0)
    takings_ticks = fields.whole(
        _("money"),
        _("In ticks of the zoo's takings. Below 0, the zoo pays."),
        -_LONGEST_PAY,
        _LONGEST_PAY,
        default=0,
    )
    research_ticks = fields.whole(
        _("research"), _("In ticks of the zoo's research."), 0, _LONGEST_PAY, default=0
    )
    decoration = fields.optional_reference(
        DecorationKind, _("decoration"), _("The answer unlocks it.")
    )
    gift = models.CharField(
        _("animal"),
        max_length=20,
        default=Gift.NONE.value,
        choices={
            Gift.NONE.value: _("No animal"),
            Gift.SEIZED.value: _("A seized animal, with wild genes"),
            Gift.BLOODLINE.value: _("A carrier of another region's coat"),
        },
    )
    reply_en = models.CharField(_("patron's reply in English"), max_length=300, blank=True)
    reply_fr = models.CharField(_("patron's reply in French"), max_length=300, blank=True)
    sequel = fields.optional_reference(
        ContractKind, _("sequel"), _("The same patron's next letter, if the zoo can meet it.")
    )

    class Meta(NamedRow.Meta):
        verbose_name = _("answer to a contract")
        verbose_name_plural = _("answers to a contract")


class ContractTuning(TuningRow):
    spec = content.ContractTuning

    first_ticks = fields.ticks(_("first offers"), _("Ticks after a zoo is founded."))
    ticks_between = fields.ticks(_("time between offers"), _("Ticks."), TICKS_A_DAY)
    offers = fields.whole(_("contracts at once"), _("How many are offered each time."), 0, 10)
    open_ticks = fields.ticks(_("length of a contract"), _("Ticks. A holiday does not count."))
    spare_ticks = fields.ticks(
        _("time to spare"), _("Ticks that must be left once a baby asked for is grown."), 0
    )
    budget_ticks = fields.ticks(
        _("budget"), _("A task may cost what a zoo has, and what it earns in this many ticks.")
    )
    least_chance = fields.share(
        _("least chance"), _("That its pairs give the stars or the coat asked for, in time.")
    )
    level_bonus = fields.number(
        _("bonus for each level"), _("The share of prestige added by each research level.")
    )
    consolation = fields.whole(
        _("consolation"), _("Prestige, in place of a decoration or a twinning that a zoo has.")
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("contract settings")
        verbose_name_plural = _("contract settings")
