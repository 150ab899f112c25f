"""A designer writes a letter in the admin."""

from apps.contracts.models import ContractKind
from tests.support.admin_forms import Controls, form_url


def test_a_letter_keeps_its_lines_and_a_stale_form_does_not_undo_it(designer):
    url = form_url(ContractKind, "mascot")
    stale = Controls(designer.get(url)).values

    designer.post(url, stale | {"description_en": "Dear zoo,\r\nHelp!"})
    answered = designer.post(url, stale | {"weight": 3})

    assert "Someone else saved this row while you were editing it (Letter in" in answered.text
    assert ContractKind.objects.get(key="mascot").description_en == "Dear zoo,\nHelp!"
