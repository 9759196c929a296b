from collections.abc import Mapping

from puzzles.game.diagram import Tone

Palette = Mapping[Tone, str]

BACKDROP = "#f6f1e6"
COLOUR: Palette = {
    Tone.INK: "#1d1b17",
    Tone.FAINT: "#b9b09a",
    Tone.PAPER: "#fffdf8",
    Tone.LIGHT: "#ffd45e",
}
BLACK_AND_WHITE: Palette = {
    Tone.INK: "#000000",
    Tone.FAINT: "#000000",
    Tone.PAPER: "#ffffff",
    Tone.LIGHT: "#ffffff",
}
