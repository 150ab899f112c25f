"""The textbook's coefficients."""

from itertools import count

from apps.genetics.rules import pedigree
from apps.genetics.rules.pedigree import Ancestor, inbreeding

_tags = map(str, count())


def founder():
    return pedigree.tree_of(Ancestor(next(_tags), "", "common", 3, 0), {})


def child(first=None, second=None):
    first, second = first or founder(), second or founder()
    itself = Ancestor(next(_tags), "", "common", 3, inbreeding(first, second))
    return pedigree.tree_of(itself, pedigree.of_a_baby(first, second))


def siblings(first=None, second=None):
    first, second = first or founder(), second or founder()
    return child(first, second), child(second, first)


def test_strangers():
    assert inbreeding(child(), child()) == 0


def test_full_siblings():
    assert inbreeding(*siblings()) == 0.25


def test_half_siblings():
    shared = founder()
    assert inbreeding(child(shared), child(shared)) == 0.125


def test_first_cousins():
    assert inbreeding(*map(child, siblings())) == 0.0625


def test_double_first_cousins():
    assert inbreeding(*map(child, siblings(), siblings())) == 0.125


def test_second_cousins():
    assert inbreeding(*(child(child(each)) for each in siblings())) == 0.015625


def test_third_cousins_are_beyond_four_generations():
    assert inbreeding(*(child(child(child(each))) for each in siblings())) == 0


def test_a_grandparent_and_an_aunt():
    grandparent = founder()
    parent, aunt = siblings(grandparent)
    assert inbreeding(grandparent, child(parent)) == inbreeding(aunt, child(parent)) == 0.125


def test_siblings_mated_for_three_generations():
    pair, found = siblings(), []
    for _ in range(3):
        found.append(inbreeding(*pair))
        pair = siblings(*pair)
    assert found == [0.25, 0.375, 0.5]


def test_an_inbred_ancestor_counts_for_more():
    shared = child(*siblings())
    assert inbreeding(child(shared), child(shared)) == 0.125 * 1.25


def test_a_pedigree_holds_three_generations():
    pair = siblings()
    for _ in range(6):
        pair = siblings(*pair)
    assert len(pair[0]) == 1 + 2 + 4 + 8
