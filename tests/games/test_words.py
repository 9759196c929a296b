from collections import Counter

import pytest

from lampsite.operations import environment
from puzzles.engine.words import build
from puzzles.engine.words.lists import WORD_FILE, labelled, scowl_sizes
from puzzles.engine.words.vocabulary import STANDARD, Vocabulary, accepted


def test_scowls_words_are_those_that_published_pars_rest_on():
    assert Counter(map(len, scowl_sizes())) == {3: 795, 4: 3191, 5: 6481}


@pytest.mark.skipif(not build.SCOWL.is_dir(), reason="Debian's scowl package is not installed")
def test_the_script_builds_the_files_that_ship():
    assert build.word_file_text() == WORD_FILE.read_text(encoding="utf-8")
    assert build.notice_text() == build.NOTICE_FILE.read_text(encoding="utf-8")


def test_the_notice_gives_scowls_permission():
    assert "Permission to use, copy, modify" in build.NOTICE_FILE.read_text(encoding="utf-8")


def test_modern_words_are_accepted_and_never_drawn():
    known = [
        "bot",
        "app",
        "bio",
        "bro",
        "zen",
        "tech",
        "carb",
        "wifi",
        "meds",
        "vlog",
        "admin",
        "yay",
    ]
    assert all(map(accepted, known))
    assert labelled("modern").isdisjoint({*scowl_sizes(), *STANDARD.common, *STANDARD.avoided})
    assert {len(word) for word in labelled("modern")} == {3, 4, 5}


def test_both_spellings_are_accepted_and_names_are_not():
    assert all(map(accepted, ["gray", "grey", "tyre", "color"]))
    assert not any(map(accepted, ["paris", "Cold", "it's", "café"]))


@pytest.mark.parametrize("word", ["kill", "dead", "slut", "bomb", "tumor", "war", "whys"])
def test_a_word_can_be_accepted_and_never_offered(word):
    assert accepted(word)
    assert word not in STANDARD.common | STANDARD.everyday


def test_an_operator_adds_to_the_words_to_avoid():
    assert "wine" in STANDARD.headwords(4, frozenset())
    own = Vocabulary([" Wine "])
    assert "wine" not in own.common
    assert own.avoided == STANDARD.avoided | {"wine"}


def test_the_operators_words_come_from_a_setting_or_its_file(monkeypatch, tmp_path):
    name = "LAMPSITE_AVOID_WORDS"
    monkeypatch.setenv(name, "Wine, beer")
    assert environment.words(name) == {"wine", "beer"}
    monkeypatch.setenv(name, "wine;beer")
    with pytest.raises(environment.BadSetting, match="holds 'wine;beer'"):
        environment.words(name)
    monkeypatch.delenv(name)
    (file := tmp_path / "words.txt").write_bytes(b"\xef\xbb\xbfwine\r\nbeer\r\n")
    monkeypatch.setenv(f"{name}_FILE", str(file))
    assert environment.words(name) == {"wine", "beer"}


def test_headwords_leave_out_plurals_and_what_is_resting():
    words = STANDARD.headwords(4, frozenset({"cold"}))
    assert {"warm", "boss"} <= set(words)
    assert not {"cold", "cats", "wife"} & set(words)


@pytest.mark.parametrize("label", ["obscure", "loaded"])
def test_a_list_has_no_misspelt_word(label):
    assert [word for word in labelled(label) if not accepted(word)] == []
