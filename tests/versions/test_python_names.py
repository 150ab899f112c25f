import ast

import pytest

from tests.versions.python_names import names_in


@pytest.mark.parametrize(
    ("later", "breaks"),
    [
        ("def sell(zoo, price=1, *, fast=False, loud=False): ...", False),
        ("def sell(zoo, price=1, tip=0, *, fast=False): ...", False),
        ("def sell(zoo=None, price=1, *, fast=False): ...", False),
        ("def sell(zoo, price, *, fast=False): ...", True),
        ("def sell(zoo, cost=1, *, fast=False): ...", True),
        ("def sell(zoo, price=1): ...", True),
        ("def sell(zoo, price=1, *, loud, fast=False): ...", True),
        ("def vend(zoo, price=1, *, fast=False): ...", True),
    ],
)
def test_only_a_change_that_breaks_a_caller_loses_a_name(later, breaks):
    released = "def sell(zoo, price=1, *, fast=False): ...\ndef _helper(): ..."
    lost = set(names_in(ast.parse(released), "m")) - set(names_in(ast.parse(later), "m"))
    assert bool(lost) == breaks
