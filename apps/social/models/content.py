from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import TuningRow
from apps.social.rules import content as rules

_AN_HOUR = _("For one player, in a real hour.")


class SocialTuning(TuningRow):
    spec = rules.SocialTuning

    most_friends = fields.whole(_("most friends"), _("Unanswered requests count."), 1, 500)
    link_places = fields.whole(
        _("places of an invitation link"),
        _("Players whom one player can bring into their view, ever."),
        1,
        100,
    )
    most_blocks = fields.whole(_("most blocks"), _("Players whom one player can block."), 1, 1000)
    club_size = fields.whole(_("size of a club"), _("Zoos. A larger club keeps its own."), 2, 100)
    message_length = fields.whole(
        _("length of a message"), _("Characters, to a friend or on a club's board."), 1, 2000
    )
    note_length = fields.whole(
        _("length of a note"), _("Characters, in a guestbook, a motto or a report."), 1, 500
    )
    texts_an_hour = fields.whole(_("texts an hour"), _AN_HOUR, 1, 1000)
    requests_an_hour = fields.whole(_("requests and stamps an hour"), _AN_HOUR, 1, 1000)
    reports_an_hour = fields.whole(_("reports an hour"), _AN_HOUR, 1, 1000)

    class Meta(TuningRow.Meta):
        verbose_name = _("friend and club settings")
        verbose_name_plural = _("friend and club settings")
