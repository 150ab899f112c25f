"""What is asked before a club loses something. Whoever may not do it is refused instead."""

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.questions import Question
from apps.pages.social.presenters.clubs import name_of
from apps.social.models import Member
from apps.social.queries import clubs as queries
from apps.social.rules.clubs import Rank, require_rank

_QUOTED = 80


def leaving(player: PageContext) -> Question:
    member = queries.require_membership(player.zoo.pk)
    heir = queries.heir_of(member, player.content, player.tick)
    if heir is None:
        lines = [_("You are its last member, so the club and its board will be deleted.")]
    else:
        lines = [
            _("You will no longer read its board, where your posts will stay."),
            _("You can only come back if an officer lets you in."),
        ]
        if member.rank == Rank.LEADER:
            name = name_of(queries.seat_for(member, heir.member_id))
            lines.append(_("{player} will lead the club.").format(player=name))
    return Question(_("Leave {club}?").format(club=member.club.name), lines, _("Yes, leave"))


def disbanding(player: PageContext) -> Question:
    leader = queries.require_membership(player.zoo.pk)
    require_rank(leader.rank, Rank.LEADER)
    return Question(
        _("Disband {club}?").format(club=leader.club.name),
        [_("Every member leaves, its board is deleted, and anyone can take its name.")],
        _("Yes, disband it"),
    )


def removing(player: PageContext, member_id: int) -> Question:
    officer, name = _facing(player, member_id, Rank.OFFICER)
    return Question(
        _("Remove {player} from {club}?").format(player=name, club=officer.club.name),
        [_("They will be told, and will no longer read the board.")],
        _("Yes, remove them"),
    )


def handing_over(player: PageContext, member_id: int) -> Question:
    leader, name = _facing(player, member_id, Rank.LEADER)
    return Question(
        _("Hand {club} over to {player}?").format(player=name, club=leader.club.name),
        [_("You will be an officer. Only the new leader can hand it back.")],
        _("Yes, hand it over"),
    )


def removing_post(player: PageContext, post_id: int) -> Question:
    post = queries.removable_post(queries.require_membership(player.zoo.pk), post_id)
    return Question(
        _("Remove this post by {player}?").format(player=post.author.owner),
        [Truncator(post.text).chars(_QUOTED)],
        _("Yes, remove the post"),
    )


def _facing(player: PageContext, member_id: int, least: Rank) -> tuple[Member, str]:
    actor = queries.require_membership(player.zoo.pk)
    return actor, name_of(queries.seat_for(actor, queries.member_below(actor, member_id, least).pk))
