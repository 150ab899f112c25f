"""An animal's ancestors, and how inbred a baby would be.

Each animal holds its own copy of three generations, so pruning and deleted accounts change nothing.
A path leads to an ancestor through first (`a`) and second (`b`) parents: `ab` is a grandparent.
"""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

GENERATIONS = 3
SIDES = "ab"

# As stored: an `Ancestor` at each path.
Pedigree = Mapping[str, Sequence[Any]]


class Ancestor(NamedTuple):
    """`tag` is an animal's identity for life, in any zoo and any world."""

    tag: str
    name: str
    coat: str
    stars: int
    inbreeding: float


# An animal at the empty path, with its ancestors.
Tree = Mapping[str, Ancestor]


def tree_of(animal: Ancestor, pedigree: Pedigree) -> Tree:
    return {"": animal} | {path: Ancestor(*each) for path, each in pedigree.items()}


def of_a_baby(first: Tree, second: Tree) -> Pedigree:
    return {
        side + path: list(ancestor)
        for side, tree in zip(SIDES, (first, second), strict=True)
        for path, ancestor in tree.items()
        if len(path) < GENERATIONS
    }


def inbreeding(first: Tree, second: Tree) -> float:
    """Wright's coefficient for a baby of these two, over its four generations."""
    return sum(
        0.5 ** (len(one) + len(other) + 1) * (1 + first[one].inbreeding)
        for one, other in shared_ancestors(first, second)
    )


def shared_ancestors(first: Tree, second: Tree) -> list[tuple[str, str]]:
    """Each pair of paths that meet at one ancestor, and at nobody before."""
    return [
        (one, other)
        for one, other in product(first, second)
        if first[one].tag == second[other].tag
        and _on_the_way(first, one).isdisjoint(_on_the_way(second, other))
    ]


def _on_the_way(tree: Tree, path: str) -> set[str]:
    return {tree[path[:steps]].tag for steps in range(len(path))}
