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
# puzzles/day.css gives these their values.
ON_A_CARD: Palette = {tone: f"var(--card-{tone.name.lower()})" for tone in Tone}
BLACK_AND_WHITE: Palette = {
    Tone.INK: "#000000",
    Tone.FAINT: "#000000",
    Tone.PAPER: "#ffffff",
    Tone.LIGHT: "#ffffff",
}
