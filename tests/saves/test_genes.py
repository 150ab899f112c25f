import json

import pytest

from apps.content.queries import live_content
from apps.neighbours.breeders import breeder_of
from apps.saves.download import personal_data
from apps.trade.operations import selling
from apps.trade.operations.buying import buy_now
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.world.operations.zoo_names import name_zoo
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support import worlds
from tests.support.saves import GONE, changed, exported, version_1
from tests.support.stud import LIVELY, baby_of, stud

GENES = "222110" + "001122" + "221120"
FOR_LIFE = "tag coat carried genes stars inbreeding pedigree tested favourite renamed novel"
SINCE_GENES = *FOR_LIFE.split(), "bred_elsewhere"
MOTHER, FATHER, CHILD = "animals/2", "animals/3", "animals/6"


@pytest.fixture
def world(db):
    return worlds.fixed_world(genetics_tuning={"default": LIVELY})


@pytest.fixture
def family(zoo):
    """After the shelter's pair: two carriers, a sister and a brother, and the child of those."""
    mother = stud(zoo, "black", "albino", GENES)
    father = stud(zoo, "common", "albino", tested=True)
    sister, brother = baby_of(zoo, mother, father), baby_of(zoo, mother, father)
    selling.set_favourite(zoo.pk, baby_of(zoo, sister, brother).id, True)
    return estate_of(zoo.pk)


def for_life(estate):
    return [[getattr(each, name) for name in FOR_LIFE.split()] for each in estate.animals]


def studbook(estate):
    return {key: (e.best_name, e.best_stars, e.births) for key, e in estate.studbook.items()}


def breeders(zoo):
    found = (breeder_of(zoo, live_content(), each) for each in estate_of(zoo.pk).animals)
    return [each.name or each.standing for each in found if each]


def test_a_save_carries_genes_out_and_back(operator, family, stranger):
    save = exported("owner")
    mother, child = save["animals"][2], save["animals"][6]
    assert (mother["carried"], mother["genes"], mother["novel"]) == ("albino", GENES, True)
    assert (child["inbreeding"], child["favourite"]) == (0.25, True)
    assert child["pedigree"]["ba"]["tag"] == mother["tag"]

    operator.imports("stranger", save)

    assert for_life(estate_of(stranger.pk)) == for_life(family)
    assert studbook(estate_of(stranger.pk)) == studbook(family)
    assert sum(entry["births"] for entry in save["studbook"]) == 3
    operator.imports("owner", save)
    assert exported("owner") == save


def test_a_download_loses_only_what_no_test_has_shown(operator, family, zoo):
    download = json.loads(json.dumps(personal_data(zoo.owner)["zoo"]))
    mother, father = download["animals"][2:4]
    assert not {"carried", "genes"} & mother.keys()
    assert mother["traits"] == {"stature": 8, "fertility": 6, "hardiness": 8}
    assert (father["carried"], father["genes"]) == ("albino", "1" * 18)

    report = operator.imports("owner", download)

    assert "no genes for 6 of its animals" in report
    assert personal_data(zoo.owner)["zoo"] == download
    assert [each.carried for each in estate_of(zoo.pk).animals[2:4]] == ["black", "albino"]


def test_earlier_versions_open_as_common_and_average_with_their_parents(operator, family, zoo):
    save = changed(exported("owner"), "studbook", GONE) | {"specVersion": 2}
    save["animals"] = [
        {name: value for name, value in each.items() if name not in SINCE_GENES}
        for each in save["animals"]
    ]
    for old in version_1(), save:
        operator.imports("owner", old)
        animals = estate_of(zoo.pk).animals
        assert {(*each.genome, each.stars, each.precious) for each in animals} == {
            ("common", "common", "1" * 18, 3, False)
        }
        assert len({each.tag for each in animals}) == len(animals)

    mother, father, sister, brother, child = animals[2:]
    line = {"a": sister, "b": brother, "aa": mother, "ab": father, "ba": mother, "bb": father}
    assert child.pedigree == {at: [e.tag, e.name, "common", 3, 0] for at, e in line.items()}
    assert baby_of(zoo, sister, brother).inbreeding == 0.25


def test_bad_genes_are_refused_with_the_field(operator, family):
    save = exported("owner")
    mother, child = save["animals"][2], save["animals"][6]
    parent, traits = child["pedigree"]["a"], {"stature": 13, "fertility": 6, "hardiness": 6}
    operator.is_refused(
        (changed(save, path, value), words)
        for path, value, words in [
            (f"{MOTHER}/genes", "3" * 18, "animals[2].genes: Genes are 18 digits from 0 to 2"),
            (f"{MOTHER}/genes", "1" * 18 + "\n", "animals[2].genes: Genes are 18 digits"),
            (f"{MOTHER}/genes", 111111111111111111, "animals[2].genes: Input should be a valid"),
            (f"{MOTHER}/traits", traits, "animals[2].traits.stature"),
            (f"{MOTHER}/traits", traits | {"stature": 6}, "genes or traits, not both"),
            (f"{MOTHER}/coat", "tartan", "animals[2].coat: This game's coats have no 'tartan'"),
            (f"{MOTHER}/carried", "tartan", "animals[2].carried: This game's coats have no"),
            (f"{MOTHER}/carried", "common", "animals[2].carried: The common coat cannot be hidden"),
            (MOTHER, mother | {"species": "duck", "coat": "rabbit_blue"}, "belongs to the species"),
            (f"{MOTHER}/stars", 6, "animals[2].stars"),
            (f"{MOTHER}/inbreeding", 1.5, "animals[2].inbreeding"),
            (f"{MOTHER}/tag", "Ida", "animals[2].tag: A tag is 12 characters"),
            (f"{MOTHER}/parents", [5], "animals[2].parents: An animal cannot be its own ancestor"),
            (f"{CHILD}/parents", [5, 5], "animals[6].parents: One animal cannot be both parents"),
            (f"{CHILD}/pedigree", [], "animals[6].pedigree: Input should be an object"),
            (f"{CHILD}/pedigree/aaaa", parent, "pedigree.aaaa: An ancestor's path is 1 to 3"),
            (f"{CHILD}/pedigree/c", parent, "pedigree.c: An ancestor's path"),
            (f"{CHILD}/pedigree/a", GONE, "pedigree.aa: Its child, 'a', is missing"),
            (f"{CHILD}/pedigree/a", list(parent), "pedigree.a: Input should be an object"),
            (f"{CHILD}/pedigree/a/name", "x" * 41, "animals[6].pedigree.a.name"),
            (f"{CHILD}/pedigree/a/coat", "tartan", "animals[6].pedigree.a.coat: This game's"),
            (f"{CHILD}/pedigree/ab", parent, "pedigree.ab: An animal cannot be its own ancestor"),
            (f"{CHILD}/pedigree/b", parent, "pedigree.b: One animal cannot be both parents"),
            ("studbook/0/coat", "tartan", "studbook[0].coat: This game's coats have no"),
            ("studbook/0/species", "dodo", "studbook[0].species"),
            ("studbook/0/best_stars", 0, "studbook[0].best_stars"),
            ("studbook/1", save["studbook"][0], "studbook[1]: An earlier entry has the same"),
        ]
    )


def test_only_the_zoo_that_takes_the_saves_name_is_credited(operator, family, zoo, stranger):
    save = exported("owner")
    operator.imports("stranger", save)
    assert breeders(stranger) == ["elsewhere"] * 3
    operator.imports("stranger", exported("stranger"))
    assert breeders(stranger) == ["elsewhere"] * 3

    name_zoo(zoo.site, "Old Grounds")
    Zoo.objects.filter(pk=stranger.pk).update(tenure=2)
    operator.imports("stranger", save)
    assert breeders(stranger) == ["owner's zoo"] * 3

    operator.imports("stranger", changed(save, f"{CHILD}/origin", "zoo 7"))
    assert breeders(stranger) == ["owner's zoo", "owner's zoo", "elsewhere"]


def test_a_bought_animal_keeps_its_breeder_in_its_own_world_only(operator, family, zoo, stranger):
    actions.grant(stranger.pk, 5000)
    buy_now(stranger.pk, list_animal(zoo.pk, family.animals[6].id, Terms(100, buy_now=100)).id)
    save = exported("stranger")

    operator.imports("stranger", save)
    assert breeders(stranger) == ["owner's zoo"]

    operator.imports("stranger", changed(save, "animals/2/tag", "0123456789ab"))
    assert breeders(stranger) == ["elsewhere"]


def test_an_entry_that_was_copied_gets_a_tag_of_its_own(operator, family, zoo):
    tag = family.animals[2].tag

    report = operator.imports("owner", changed(exported("owner"), f"{FATHER}/tag", tag))

    assert "had another's tag" in report
    assert [each.tag == tag for each in estate_of(zoo.pk).animals[2:4]] == [True, False]


def test_a_zoo_that_bought_the_copy_of_its_own_animal_can_still_be_saved(operator, zoo, stranger):
    operator.imports("stranger", exported("owner"))
    twin = estate_of(stranger.pk).animals[0]
    buy_now(zoo.pk, list_animal(stranger.pk, twin.id, Terms(60, buy_now=60)).id)

    operator.imports("owner", exported("owner"))

    assert [each.tag for each in estate_of(zoo.pk).animals].count(twin.tag) == 2
