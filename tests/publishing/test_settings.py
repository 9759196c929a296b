import pytest

from lampsite.operations.environment import BadSetting
from tests.lampsite.test_settings import read  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize(
    ("name", "value", "fix"),
    [
        ("NAME", "Two\nlines", "one line"),
        ("NAME", "R\udce4tsel", "UTF-8"),
        ("NAME", "x" * 61, "at most 60"),
        ("TIME_ZONE", "New York", "such as America/New_York"),
        ("TIME_ZONE", "Asia/Tokio", "such as Asia/Tokyo"),
        ("TIME_ZONE", "localtime", "IANA"),
        ("TIME_ZONE", "+01:00", "IANA"),
        *(
            ("URL", value, "such as https://example.org/")
            for value in (
                "example.org/spiele/",
                "/spiele/",
                "ftp://example.org/",
                "https://example.org:port/",
                "https://me@example.org/",
                "https://*.example.org/",
                "https://example.org/?page=1",
                "https://example.org//spiele/",
                "https://example.org/a/../b/",
                "https://example.org/a;b/",
            )
        ),
        *(
            ("EMBED_ORIGINS", value, "origins with no path")
            for value in ("*", "https://*", "example.org", "https://a.org/b", "https://a.org;", ",")
        ),
        ("LEVELS", "easy,hard", "seven levels from Monday"),
        ("LEVELS", "easy " * 6 + "beyond", "each one of easy, middle, hard, sunday"),
        ("THEME_DIR", "/no/such/folder", "readable folder"),
        ("SOLVE_TIMES", "sometimes", "true or false"),
    ],
)
def test_a_bad_setting_names_itself_and_the_fix(read, name, value, fix):
    with pytest.raises(BadSetting, match=f"^LAMPSITE_{name} is") as refusal:
        read(**{f"LAMPSITE_{name}": value})
    assert fix in str(refusal.value)


def test_values_as_people_write_them(read):
    settings = read(
        LAMPSITE_TIME_ZONE="america/new york",
        LAMPSITE_URL="HTTPS://Bücher.example:443/rätsel",
        LAMPSITE_EMBED_ORIGINS="https://Example.org/, http://localhost:81 https://*.example.net",
    )
    assert settings["TIME_ZONE"] == "America/New_York"
    assert settings["SITE_ORIGIN"] == "https://xn--bcher-kva.example"
    assert settings["SESSION_COOKIE_PATH"] == "/r%C3%A4tsel/admin/"
    origins = ["https://example.org", "http://localhost:81", "https://*.example.net"]
    assert settings["LAMPSITE_EMBED_ORIGINS"] == origins


def test_the_address_must_be_one_that_the_site_answers(read):
    with pytest.raises(BadSetting, match=r"example\.org\. Add that to LAMPSITE_ALLOWED_HOSTS"):
        read(LAMPSITE_URL="http://example.org:81/", LAMPSITE_ALLOWED_HOSTS="example.net")
    with pytest.raises(BadSetting, match="Use https://"):
        read(LAMPSITE_ALLOWED_HOSTS=".example.org", LAMPSITE_HTTPS="on")


def test_a_theme_may_not_hold_the_data_folder(read, tmp_path):
    (tmp_path / "theme.css").touch()
    with pytest.raises(BadSetting, match="not the data folder"):
        read(LAMPSITE_THEME_DIR=tmp_path)


def test_turning_tallies_off_stops_solve_times_too(read):
    assert read(LAMPSITE_SOLVE_TIMES="on")["LAMPSITE_SOLVE_TIMES"] is True
    assert read(LAMPSITE_TALLIES="off")["LAMPSITE_SOLVE_TIMES"] is False
