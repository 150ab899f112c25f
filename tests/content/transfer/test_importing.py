import io

import pytest
from django.core.management import CommandError, call_command

from apps.accounts.operations import Role, create_staff
from apps.content.queries import Draft, authors_by_row, live_content
from apps.content.registry import content_models
from apps.content.transfer.sheets import plain_name
from tests.support.content import pending_changes
from tests.support.transfer import changes, faults, hare, load, pack, species

pytestmark = pytest.mark.usefixtures("world")


def edit(table, key, **values):
    content_models()[table].objects.filter(key=key).update(**values)


def test_only_the_rows_and_columns_of_the_file_change():
    load("key,appeal,description_en\nrabbit,2.5,\n")
    [change] = pending_changes()
    assert {name: change.after[name] for name in change.fields} == {
        "appeal": 2.5,
        "description_en": "",
    }


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("key,apeal\nfox,1", "row 1, column apeal", "Did you mean “appeal”?"),
        ("key,consumption\nfox,1", "row 1, column consumption", "Did you mean “rations”?"),
        ("key,price,Price\nfox,1,1", "row 1, column Price", "appears twice"),
        ("key\nfox\n\nfox", "row 4, column key", "already used: species.csv, row 2"),
        ("key,appeal\nfox,1,5", "row 2, column C", "under no column name"),
        ("key,appeal\n,1", "row 2, column key", "no key"),
        ("key,appeal\nduck,7\nfox,", "row 3, column appeal", "needs a value"),
        ("key,predator\nfox,", "row 2, column predator", "needs a value"),
        ("key,level,description_en\nfox,2", "row 2, column description_en", "needs a value"),
        ("key,predator\nfox,maybe", "row 2, column predator", "TRUE or FALSE"),
        ("key,appeal\nduck,7\nfox,-1", "row 3, column appeal", "greater than or equal"),
        ("key,sprite\nfox,ghost", "row 2, column sprite", "“ghost” does not exist"),
        ("key,habitats\nfox,forest 1 1", "row 2, column habitats", "biome=… breeding=…"),
        ("key,name_fr\nfox,RusÃ©", "row 2, column name_fr", "garbled"),
        ("key,hottest\nrabbit,10", "row 2, column ideal_temperature", "must lie between"),
        ("key,not_ready\nfox,oui", "row 2, column not_ready", "is published"),
    ],
)
def test_a_fault_is_placed_and_nothing_is_imported(text, place, cause):
    [fault] = faults(text)
    assert fault.startswith(f"species.csv, {place}: ")
    assert cause in fault
    assert pending_changes() == []


def test_a_pack_is_held_to_the_types_of_the_columns():
    for values in (
        *({"price": value} for value in ("5", 1.5, True, None, [], 10**400)),
        *({"name_en": value} for value in (5, None, {}, "a\0", "\ud800")),
        *({name: [[]]} for name in ("sprite", "habitats", "predator", "not_ready", "colour")),
    ):
        [name] = values
        found = faults(pack(species=[{"key": "rabbit", **values}]), "a.json")
        assert found[0].startswith(f"species, row 1, column {name}: "), values


def test_a_new_row_needs_its_columns():
    row = {name: value for name, value in hare().items() if name not in ("price", "level")}
    [fault] = faults(pack(species=[row]), "a.json")
    assert fault.endswith("A new row also needs these columns: level, price.")


def test_a_mistyped_key_is_one_fault():
    [fault] = faults("key,price\nrabit,52")
    assert "column key: No row has the key “rabit”. Did you mean “rabbit”?" in fault


def test_no_form_labels_a_field_with_the_name_of_another_column():
    for table, model in content_models().items():
        labels = {field.name: plain_name(field.verbose_name) for field in model.pack_fields()}
        assert not [n for n, label in labels.items() if label != n and label in labels], table


def test_an_empty_box_is_unticked_where_it_already_was():
    assert changes("key,retired\nfox,\nzebra,oui") == {"zebra": {"retired": True}}


def test_the_merged_draft_is_checked_across_tables():
    [fault] = faults("key,ticks\nhunger,1", "dangers.csv")
    assert fault.startswith("dangers.csv, row 2, column ticks: A danger must last")
    assert any("Start settings “default”" in fault for fault in faults("key,level\nrabbit,2"))


def test_faults_already_in_the_draft_neither_block_nor_hide_new_ones():
    edit("dangers", "alone", ticks=1)
    edit("species", "camel", habitats=[{"biome": "gone", "breeding": 1, "survival": 1}])
    assert load("key,appeal\nfox,7\ncamel,8").updated == 2
    [fault] = faults("key,ticks\nalone,1\nhunger,1", "dangers.csv")
    assert "row 3" in fault


def test_a_row_that_is_not_ready_is_checked_and_can_be_made_ready():
    assert "column price" in faults(pack(species=[hare(not_ready=True, price=-1)]), "a.json")[0]
    load(pack(species=[hare(not_ready=True)]), "a.json")
    load("key,appeal\nhare,3")
    assert (species("hare").appeal, Draft().held_back) == (3, {("species", "hare")})
    load("key,not_ready\nhare,FAUX")
    assert Draft().held_back == set()


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "species.csv").write_text("key;appeal\nrabbit;1,5\n")
    return path


def run(*arguments):
    call_command("import_content", *arguments, stdout=(told := io.StringIO()))
    return told.getvalue()


def test_the_command_previews_imports_and_publishes(path):
    create_staff("designer", Role.DESIGNER)
    assert "appeal: 1.0 -> 1.5" in run(path, "--dry-run", "--publish")
    assert species("rabbit").appeal == 1
    run(path, "--author", "designer")
    assert (species("rabbit").appeal, live_content().release) == (1.5, 1)
    assert list(authors_by_row()["species", "rabbit"].values()) == ["designer"]
    assert "Release 2 is live." in run(path, "--publish")


def test_a_refused_publication_takes_the_import_back(path):
    edit("dangers", "alone", ticks=1)
    for options in (["--publish"], ["--publish", "--dry-run"]):
        with pytest.raises(CommandError, match="A danger must last"):
            run(path, *options)
    assert species("rabbit").appeal == 1


def test_the_commands_name_a_path_that_they_cannot_use(path):
    with pytest.raises(CommandError, match=r"gone\.json cannot be read"):
        run(path.with_name("gone.json"))
    with pytest.raises(CommandError, match="cannot be written"):
        call_command("export_content", path / "all.json")
    with pytest.raises(CommandError, match="a folder for CSV files"):
        call_command("export_content", path)
