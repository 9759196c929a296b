import json

import pytest
from django.template.loader import render_to_string
from django_htmx.templatetags.django_htmx import htmx_script

from lampsite.operations.staticfiles import collect_if_changed


@pytest.fixture
def sources(settings, tmp_path):
    (folder := tmp_path / "sources").mkdir()
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STORAGES = {"staticfiles": {"BACKEND": "lampsite.operations.staticfiles.Storage"}}
    return folder


def collect(settings):
    collect_if_changed()
    return json.loads((settings.STATIC_ROOT / "staticfiles.json").read_text())["paths"]


@pytest.mark.parametrize(
    "statement",
    [
        'import { a } from "./{}";',
        'import {\n  a,\n} from "./{}"',
        "import './{}';",
        'export * from "./{}";',
        'await import("./{}");',
    ],
)
def test_a_change_at_the_end_of_a_chain_of_imports_renames_every_module(
    settings, sources, statement
):
    for depth in range(8):
        (sources / f"{depth}.js").write_text(statement.replace("{}", f"{depth + 1}.js"))
    (sources / "8.js").write_text('import "a-bare-name"; export const a = 1;')
    before = collect(settings)
    assert f'"./{before["1.js"]}"' in (settings.STATIC_ROOT / before["0.js"]).read_text()

    (sources / "8.js").write_text("export const a = 2;")
    after = collect(settings)
    assert set(before.values()).isdisjoint(after.values())
    assert all((settings.STATIC_ROOT / name).exists() for name in before.values())


def test_unchanged_sources_are_not_collected_again(settings, sources):
    (sources / "site.css").write_text("p {}")
    (settings.STATIC_ROOT / collect(settings)["site.css"]).unlink()
    assert not (settings.STATIC_ROOT / collect(settings)["site.css"]).exists()


def test_pages_load_the_htmx_that_is_collected_whatever_the_librarys_default(monkeypatch):
    defaults = tuple(4 if default == 2 else default for default in htmx_script.__defaults__)
    monkeypatch.setattr(htmx_script, "__defaults__", defaults)
    assert "/django_htmx/htmx-2.min.js" in render_to_string("partials/htmx.html")
