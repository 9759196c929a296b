"""What Bridges says about a player's own marks."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.game.logic_game import Nudge
from puzzles.game.replies import Reply
from puzzles.games.bridges.drawing import outline
from puzzles.games.bridges.engine.board import CLOSED, Board, Position, chart_of, link_parts
from puzzles.games.bridges.engine.play import Standing, assess, with_mark, wrong_links
from puzzles.games.bridges.engine.reasoning import Mark
from puzzles.logic.remarks import with_more_clashes


def describe(board: Board, position: Position) -> Reply:
    standing = assess(board, position)
    if standing.solved:
        return Reply(_("Solved! All the islands are joined."), solved=True)
    return Reply(name_clashes(board, standing))


def name_clashes(board: Board, standing: Standing) -> str:
    """Names the first clash of each kind, and counts the rest."""
    chart, named = chart_of(board), []
    for island in standing.overfull[:1]:
        sentence = _("The %(number)s in row %(row)s, column %(column)s has too many bridges.")
        named.append(sentence % board.parts(chart.islands[island]))
    for one, other in standing.crossings[:1]:
        [square] = set(chart.links[one].water) & set(chart.links[other].water)
        named.append(_("Bridges cross in row %(row)s, column %(column)s.") % board.parts(square))
    for group in standing.closed_off[:1]:
        sentence = _(
            "The group with the %(number)s in row %(row)s, column %(column)s is full, "
            "and cut off from the rest."
        )
        named.append(sentence % board.parts(chart.islands[group[0]]))
    clashes = len(standing.overfull) + len(standing.crossings) + len(standing.closed_off)
    return with_more_clashes(named, clashes)


def count_wrong(position: Position, answer: Position) -> str:
    wrong = len(wrong_links(position, answer))
    if not wrong:
        return _("No wrong bridges or notes so far.")
    sentence = ngettext(
        "%(count)s link has a wrong bridge or note.",
        "%(count)s links have a wrong bridge or note.",
        wrong,
    )
    return sentence % {"count": wrong}


def mistake(board: Board, position: Position, answer: Position) -> Nudge[Position] | None:
    link = min(wrong_links(position, answer), default=None)
    if link is None:
        return None
    count = position[link]
    sentence = (
        _(
            "The link from row %(row)s, column %(column)s to row %(to_row)s, column "
            "%(to_column)s is not closed, so take that note away before you go on."
        )
        if count == CLOSED
        else _(
            "A bridge from row %(row)s, column %(column)s to row %(to_row)s, column "
            "%(to_column)s is wrong, so take it away before you go on."
        )
    )
    looks = outline(chart_of(board), [Mark(link, count)], "mistake", {})
    fewer = with_mark(position, link, max(0, count - 1))
    return Nudge(sentence % link_parts(board, link), looks, fewer)


def reveal(board: Board, position: Position, answer: Position) -> Nudge[Position]:
    link = next(link for link, count in enumerate(answer) if count > max(0, position[link]))
    sentence = ngettext(
        "The solver finds no step here, but the answer has a bridge from row %(row)s, column "
        "%(column)s to row %(to_row)s, column %(to_column)s.",
        "The solver finds no step here, but the answer has two bridges from row %(row)s, column "
        "%(column)s to row %(to_row)s, column %(to_column)s.",
        answer[link],
    )
    looks = outline(chart_of(board), [Mark(link, answer[link])], "target", {})
    return Nudge(sentence % link_parts(board, link), looks, with_mark(position, link, answer[link]))
