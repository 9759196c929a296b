"""A publisher's site in real processes: under a path, with a name and a theme."""

import re
from http.cookies import SimpleCookie

from tests.services.site import PROJECT, Site

PUBLIC = "https://example.org/spiele/"


def test_the_whole_site_is_under_the_path_of_its_address(tmp_path):
    site = Site(
        tmp_path,
        LAMPSITE_URL=PUBLIC,
        LAMPSITE_NAME="Rätsel & Co",
        LAMPSITE_THEME_DIR=PROJECT / "docs" / "example-theme",
        LAMPSITE_GAMES="lamps,switch",
        LAMPSITE_WEB_PROCESSES=1,
    )
    with site.serve(only=["web"]) as server:
        assert server.url.endswith("/spiele")
        linked = set()
        for path in ("", "today/", "record/", "switch/solver/", "lamps/embed/", "admin/login/"):
            page = server.get_patiently(f"/spiele/{path}").text
            assert "Rätsel &amp; Co" in page
            linked |= set(re.findall(r'="(/[^"#]*)', page))
        assert [path for path in linked if not path.startswith("/spiele/")] == []
        assert {server.get(path).status for path in linked if "/static/" in path} == {200}

        for path in ("feed.xml", "sitemap.xml", "robots.txt", ""):
            text = server.get(f"/spiele/{path}").text
            assert PUBLIC in text
            assert "127.0.0.1" not in text
        for path, target in {
            "/spiele?a=1": "/spiele/?a=1",
            "/spiele/today": "/spiele/today/",
            "/spiele/admin/": "/spiele/admin/login/?next=/spiele/admin/",
            "/lamps/": "/spiele/lamps/today/",  # from a proxy that takes the path off
        }.items():
            assert server.get(path).headers["Location"] == target
        assert server.get("/healthz").status == server.get("/spiele/healthz").status == 200

        [cookie] = SimpleCookie(server.get("/spiele/admin/login/").headers["Set-Cookie"]).values()
        assert (cookie.key, cookie["path"]) == ("lampsite_csrftoken", "/spiele/admin/")
        upload = {"file": "x" * 100_000}
        assert server.post("/spiele/admin/login/", upload).status == 413
        assert server.post("/spiele/admin/puzzles/dailyboard/add/", upload).status == 403
