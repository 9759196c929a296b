import json
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django_htmx.templatetags.django_htmx import htmx_script
from rcssmin import cssmin
from rjsmin import jsmin

from lampsite.operations.staticfiles import collect_if_changed
from tests.services.site import PROJECT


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


@pytest.mark.parametrize(
    ("name", "written", "sent"),
    [
        (
            "a.js",
            "// Why.\nexport const a = (b) => `${b}  × //`;",
            "export const a=(b)=>`${b}  × //`;",
        ),
        ("a.js", "const a = / +\\/* '/g; /* Why. */", "const a=/ +\\/* '/g;"),
        (
            "a.css",
            "/* Why. */\np :is(a) {\n  top: calc(1px + 1em);\n}",
            "p :is(a){top:calc(1px + 1em)}",
        ),
        ("theme/theme.css", "/* Theirs. */ p {}", "/* Theirs. */ p {}"),
    ],
)
def test_our_own_scripts_and_styles_are_minified(settings, sources, name, written, sent):
    (sources / name).parent.mkdir(exist_ok=True)
    (sources / name).write_text(written, "utf-8")
    assert (settings.STATIC_ROOT / collect(settings)[name]).read_text("utf-8") == sent
    assert (sources / name).read_text("utf-8") == written


def our_sources(suffix):
    found = (pair for finder in finders.get_finders() for pair in finder.list([]))
    files = [Path(storage.path(name)) for name, storage in found if name.endswith(suffix)]
    ours = [
        file for file in files if file.is_relative_to(PROJECT) and "site-packages" not in file.parts
    ]
    assert ours
    return {file: file.read_text("utf-8") for file in ours}


def test_no_template_literal_within_another_loses_its_spaces():
    """rjsmin takes the inner one for code. Give it a name of its own."""
    for file, script in our_sources(".js").items():
        for placeholder in re.findall(r"\$\{(?:[^{}`]|\{[^{}`]*\}|`[^`]*`)*\}", script):
            for inner in re.findall("`[^`]*`", placeholder):
                assert inner in jsmin(script), file


def test_no_selector_loses_the_space_before_a_colon():
    """rcssmin drops it within @container and @layer. Write `a *:hover` there."""
    descendant = re.compile(r"([\w\])&*])\s+(:[a-z:])")
    for file, styles in our_sources(".css").items():
        rules = re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL)
        assert descendant.findall(cssmin(styles)) == descendant.findall(rules), file


def test_unchanged_sources_are_not_collected_again(settings, sources):
    (sources / "site.css").write_text("p {}")
    (settings.STATIC_ROOT / collect(settings)["site.css"]).unlink()
    assert not (settings.STATIC_ROOT / collect(settings)["site.css"]).exists()


def test_pages_load_the_htmx_that_is_collected_whatever_the_librarys_default(monkeypatch):
    defaults = tuple(4 if default == 2 else default for default in htmx_script.__defaults__)
    monkeypatch.setattr(htmx_script, "__defaults__", defaults)
    assert "/django_htmx/htmx-2.min.js" in render_to_string("partials/htmx.html")
