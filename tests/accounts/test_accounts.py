import pytest

from apps.accounts.models import User
from apps.accounts.operations import api_token, create_account
from apps.accounts.tokens import owner_of
from apps.core.rules.refusals import Refusal

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", ["", "two words", "<b>", "a\x00", "a\n", "\ud800", "x" * 151])
def test_a_bad_name_is_refused(name):
    with pytest.raises(Refusal, match="BAD_NAME"):
        create_account(name)
    assert not User.objects.exists()


@pytest.mark.parametrize("twin", ["keeper", "KEEPER", "\uff4beeper"])
def test_a_name_is_taken_in_any_case_or_width(twin):
    create_account("keeper")
    with pytest.raises(Refusal, match="NAME_TAKEN"):
        create_account(twin)
    assert User.objects.count() == 1


def test_each_player_keeps_a_token_of_their_own():
    first, second = create_account("first"), create_account("second")
    old, tokens = api_token(first), [api_token(first), api_token(second)]
    assert [owner_of(token) for token in (old, *tokens)] == [None, first, second]
