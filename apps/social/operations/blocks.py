from apps.core.rules.refusals import NotFound, Refusal
from apps.social.models import Block, ClubInvitation, Friendship
from apps.social.operations.telling import news_from
from apps.social.queries.blocks import blocks_by, player_to_answer
from apps.social.rules.blocks import BlockRefusal
from apps.social.rules.content import SocialTuning
from apps.zoo.models import Zoo
from apps.zoo.operations.store import acting


def block_player(zoo_id: int, site_id: int) -> Zoo:
    """Returns the other's zoo. They are not told, and blocking them again changes nothing."""
    with acting(zoo_id, player_to_answer(zoo_id, site_id).pk) as (_, edit):
        other = player_to_answer(zoo_id, site_id)
        most = edit.content.one(SocialTuning).most_blocks
        if blocks_by(zoo_id).exclude(other=other).count() >= most:
            raise Refusal(BlockRefusal.TOO_MANY_BLOCKS, most=most)
        separate(Zoo.objects.get(pk=zoo_id), other)
        return other


def unblock_player(zoo_id: int, site_id: int) -> Zoo:
    """Their messages and stamps show again. The friendship does not come back."""
    with acting(zoo_id):
        block = blocks_by(zoo_id).filter(other__site=site_id).first()
        if block is None:
            raise NotFound
        block.delete()
        return block.other


def separate(zoo: Zoo, other: Zoo) -> None:
    """Under both locks. Texts are hidden and not deleted, so that they can still be reported."""
    Block.objects.get_or_create(zoo=zoo, other=other)
    for one, two in (zoo, other), (other, zoo):
        Friendship.objects.filter(zoo=one, other=two).delete()
        ClubInvitation.objects.filter(officer=one, zoo=two).delete()
        news_from(one, two).delete()
