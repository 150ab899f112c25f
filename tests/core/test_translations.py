import gettext
import os

from apps.core.translations import compile_stale


def test_a_catalogue_is_compiled_again_after_an_edit(tmp_path):
    source = tmp_path / "fr" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    compiled = source.with_suffix(".mo")
    for word in ("Lapin", "Lapereau"):
        source.write_text(f'msgid "Rabbit"\nmsgstr "{word}"\n')
        compile_stale(tmp_path)
        with compiled.open("rb") as file:
            assert gettext.GNUTranslations(file).gettext("Rabbit") == word
        os.utime(compiled, (0, 0))
    assert sorted(source.parent.iterdir()) == [compiled, source]
