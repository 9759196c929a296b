"""The fonts that are installed with the site."""

from importlib.resources import files

FONTS = {
    "regular": files("font_source_sans_pro") / "files/SourceSansPro-Regular.ttf",
    "bold": files("font_source_sans_pro") / "files/SourceSansPro-Bold.ttf",
    "japanese": files("pylopdf_fonts_jp") / "NotoSansJP-Regular.otf",
}
