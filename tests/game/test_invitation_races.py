from functools import partial

import pytest

from apps.game.operations.exploring import enlarge_map
from apps.game.operations.sign_up import sign_up
from apps.game.queries.audit import audit
from apps.social.models import InvitationLink
from apps.zoo.models import Zoo
from apps.zoo.operations.actions import grant
from tests.support.inviting import link_of
from tests.support.races import race, tally

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def test_the_last_place_goes_once_while_the_inviter_enlarges_their_map(zoo):
    """Enlarging locks the zoo and then the world, so the other order would deadlock."""
    InvitationLink.objects.create(zoo=zoo, brought=29)
    grant(zoo.pk, research=10**6)
    friends = [partial(sign_up, name, None, name, link_of(zoo).code) for name in ("ash", "elm")]

    outcomes = race(*friends, partial(enlarge_map, zoo.pk))

    assert tally(outcomes) == {"done": 2, "LINK_FULL": 1}
    assert (link_of(zoo).brought, Zoo.objects.count()) == (30, 2)
    assert audit() == []
