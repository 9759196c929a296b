"""The catalogues are whole, and what is compiled is what they say."""

import io
import re
from gettext import GNUTranslations

import pytest
from django.conf import settings

from tests import needs
from tests.languages.catalogues import EXTENSIONS, catalogues, compiled, marked_text, untranslated

pytestmark = pytest.mark.sqlite_only
each_catalogue = pytest.mark.parametrize(
    "catalogue", catalogues(), ids=lambda path: f"{path.parents[1].name}-{path.stem}"
)
TAG = re.compile(r"<[^>]*>")
PLACEHOLDER = re.compile(r"%\(\w+\)[sr]|\{\w+\}")


def messages(binary):
    return GNUTranslations(io.BytesIO(binary))._catalog


def shipped(catalogue):
    return messages(catalogue.with_suffix(".mo").read_bytes())


@pytest.fixture
def gettext():
    needs.program("msgfmt", install="apt install gettext")


def test_each_language_has_both_catalogues():
    assert {"de", "ja"} <= set(settings.TRANSLATED)
    assert len(catalogues()) == len(settings.TRANSLATED) * len(EXTENSIONS)


@pytest.mark.slow
def test_all_marked_text_is_translated(gettext):
    with marked_text() as marked:
        missing = "".join(untranslated(catalogue, marked) for catalogue in catalogues())
    assert not missing, f"Run `make catalogues`, translate, and run it again.\n{missing}"


@each_catalogue
def test_the_compiled_file_is_fresh(catalogue, gettext):
    assert shipped(catalogue) == messages(compiled(catalogue)), "Run `make catalogues`."


@each_catalogue
def test_a_translation_keeps_the_markup_and_placeholders(catalogue):
    for key, translated in shipped(catalogue).items():
        english = key if isinstance(key, str) else key[0]
        if english:
            assert sorted(TAG.findall(translated)) == sorted(TAG.findall(english)), english
            assert set(PLACEHOLDER.findall(english)) <= set(PLACEHOLDER.findall(translated)), (
                english
            )
            # Django does not escape a translation, and some stand in attributes.
            assert '"' not in TAG.sub("", translated), english
