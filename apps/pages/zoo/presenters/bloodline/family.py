"""An animal's family tree."""

from collections import defaultdict
from dataclasses import dataclass
from string import ascii_uppercase

from apps.genetics.rules.pedigree import SIDES, Tree
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.genes import Genes, looks
from apps.pages.zoo.presenters.bloodline.keeping import page_url
from apps.zoo.rules.state import AnimalState


@dataclass(frozen=True)
class Branch:
    """An ancestor that several lines share has the same `mark` on each."""

    name: str
    url: str
    portrait: art.Portrait
    genes: Genes
    mark: str
    parents: list["Branch"]


@dataclass(frozen=True)
class Family:
    parents: list[Branch]
    generations: int
    has_shared: bool


def family_of(player: PageContext, animal: AnimalState) -> Family:
    """An ancestor that is still in the zoo goes by its present name, and has a link."""
    content, tree = player.content, animal.family_tree
    here, marks = {each.tag: each for each in player.estate.animals}, _marks(tree)

    def branch(path: str) -> Branch:
        ancestor = tree[path]
        kept = here.get(ancestor.tag)
        return Branch(
            kept.name if kept else ancestor.name,
            page_url(kept) if kept else "",
            art.species_portrait(content, animal.species, coat=ancestor.coat),
            looks(content, ancestor.coat, ancestor.stars),
            marks.get(ancestor.tag, ""),
            parents_of(path),
        )

    def parents_of(path: str) -> list[Branch]:
        return [branch(path + side) for side in SIDES if path + side in tree]

    return Family(parents_of(""), max(map(len, tree)), bool(marks))


def _marks(tree: Tree) -> dict[str, str]:
    """By tag. The parents of a shared ancestor appear twice too, but only through it."""
    children: dict[str, set[str]] = defaultdict(set)
    for path in sorted(tree, key=lambda path: (len(path), path)):
        if path and path[:-1] in tree:
            children[tree[path].tag].add(tree[path[:-1]].tag)
    shared = (tag for tag, through in children.items() if len(through) > 1)
    return dict(zip(shared, ascii_uppercase, strict=False))
