import pytest

from apps.accounts.operations import Role
from apps.content.queries import authors_by_row, live_content
from apps.content.registry import content_models
from tests.support.staff import staff
from tests.support.transfer import PAGE, confirm, hare, pack, species, upload


@pytest.fixture
def designer(world):
    return staff("designer", Role.DESIGNER)


def test_a_preview_changes_nothing_until_it_is_confirmed(designer):
    rows = [{"key": "rabbit", "name_en": "<b>Bun</b>"}, hare(not_ready=True)]
    preview = upload(designer, pack(species=rows), "a.json")
    assert "<ins>&lt;b&gt;Bun&lt;/b&gt;</ins>" in preview.text
    assert "Not ready</th>" in preview.text
    assert species("rabbit").name_en == "Rabbit"

    assert confirm(designer, preview).status_code == 302
    assert (species("rabbit").name_en, species("hare").not_ready) == ("<b>Bun</b>", True)
    assert list(authors_by_row()["species", "hare"].values()) == ["designer"]
    assert live_content().release == 1


def test_a_row_saved_since_the_preview_is_shown_again(designer):
    preview = upload(designer, "key,appeal,price\nrabbit,2,50")
    content_models()["species"].objects.filter(key="rabbit").update(appeal=3, price=51)
    again = confirm(designer, preview)
    assert "The draft has changed since you looked" in again.text
    assert "<del>3</del>" in again.text
    assert species("rabbit").appeal == 3

    confirm(designer, again)
    assert (species("rabbit").appeal, species("rabbit").price) == (2, 51)


def test_each_download_can_be_sent_back(designer):
    for query in ("json", "xlsx", "zip", "zip&semicolons"):
        download = designer.get(f"{PAGE}?export={query}")
        name = download["Content-Disposition"].split('"')[1]
        assert "changes nothing" in upload(designer, download.content, name).text


def test_faults_are_listed(designer):
    assert "row 2, column price: “&lt;i&gt;”" in upload(designer, "key,price\nfox,<i>").text
    assert "Choose a file." in designer.post(PAGE).text
    assert "no longer valid" in designer.post(PAGE, {"previewed": "altered"}).text


def test_operators_neither_export_nor_import(world):
    operator = staff("operator", Role.OPERATOR)
    assert operator.get(f"{PAGE}?export=json").status_code == 403
    assert upload(operator, "key,appeal\nfox,2").status_code == 403


@pytest.mark.parametrize("encoding", ["Windows-1252", "UTF-8", "UTF-16"])
def test_the_preview_names_the_encoding(designer, encoding):
    preview = upload(designer, "key,name_en\r\nrabbit,Žofia\r\n".encode(encoding))
    assert f"Read as {encoding}: species.csv." in preview.text
    confirm(designer, preview)
    assert species("rabbit").name_en == "Žofia"
