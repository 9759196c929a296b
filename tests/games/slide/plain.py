"""Searches that share nothing with the engine."""


def next_trays(tray):
    gap = tray.index(".")
    for other in (gap - 4, gap + 4, gap - 1 if gap % 4 else -1, gap + 1 if gap % 4 < 3 else -1):
        if 0 <= other < len(tray):
            tiles = list(tray)
            tiles[gap], tiles[other] = tiles[other], "."
            yield "".join(tiles)


def slides_from(tray, most):
    slides, edge = {tray: 0}, {tray}
    for count in range(1, most + 1):
        edge = {new for old in edge for new in next_trays(old) if new not in slides}
        slides |= dict.fromkeys(edge, count)
    return slides


def fewest_slides(start, goal, most):
    """Breadth first from both ends."""
    out, back = slides_from(start, most // 2), slides_from(goal, most - most // 2)
    return min((out[tray] + back[tray] for tray in out.keys() & back.keys()), default=None)


def after(tray, letters):
    for letter in letters:
        (tray,) = (new for new in next_trays(tray) if new.index(".") == tray.index(letter))
    return tray
