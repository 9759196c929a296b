"""Builds engine/data/twemoji.zip: each subject's emoji, flattened to a few colours.

npm pack emoji-datasource-twitter@16.0.0 && tar xzf emoji-datasource-twitter-16.0.0.tgz
python -m puzzles.games.picture.build package
"""

import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from PIL import Image

from puzzles.games.picture.engine.artwork import flatten, packed
from puzzles.games.picture.engine.generator import ARTWORK
from puzzles.games.picture.subjects import SEQUENCES, SUBJECTS


def build(package: Path) -> None:
    images = package / "img" / "twitter" / "64"
    named = {path.stem.removesuffix("-fe0f"): path for path in images.iterdir()}
    with ZipFile(ARTWORK, "w") as archive:
        for subject in sorted(SUBJECTS):
            image = Image.open(named[SEQUENCES.get(subject, f"{subject:x}")])
            packed(flatten(image)).save(png := BytesIO(), "PNG", optimize=True)
            archive.writestr(ZipInfo(f"{subject:x}.png"), png.getvalue())  # Undated.


if __name__ == "__main__":
    build(Path(sys.argv[1]))
