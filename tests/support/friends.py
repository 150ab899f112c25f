from apps.social.models import Block
from apps.social.operations.friends import ask
from apps.world.models import Site


def befriend(zoo, other):
    ask(zoo.pk, other.owner.username)
    ask(other.pk, zoo.owner.username)


def send_into_the_fog(zoo):
    Site.objects.filter(pk=zoo.site_id).update(x=54_321.0)
    zoo.site.refresh_from_db()


def both_ways_of_blocking(zoo, other):
    """Each holds until the next is asked for."""
    for blocker, blocked in (zoo, other), (other, zoo):
        block = Block.objects.create(zoo=blocker, other=blocked)
        yield
        block.delete()
