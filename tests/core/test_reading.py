from apps.core.reading import Rows, select_together
from apps.zoo.models import Animal, Pair, Zoo
from apps.zoo.queries import Loader, estate_of
from tests.support.game import place_starters, run_ticks


def test_an_estate_is_read_in_one_statement_as_the_tick_reads_it(
    zoo, stranger, django_assert_num_queries
):
    place_starters(zoo)
    run_ticks(1)
    loader = Loader()
    [expected] = loader.estates(loader.zoos.load_matching(["id"], id=[zoo.pk]))
    assert expected.pairs
    with django_assert_num_queries(1):
        assert repr(estate_of(zoo.pk)) == repr(expected)


def test_a_table_without_rows_or_without_values_to_look_for_gives_an_empty_list(zoo):
    assert select_together(
        Rows(Pair, ["id"], {"zoo_id": [zoo.pk]}),
        Rows(Animal, ["id"], {"zoo_id": []}),
        Rows(Zoo, ["serial", "leaving"], {"id": [zoo.pk]}),
    ) == [[], [], [(zoo.serial, [])]]
