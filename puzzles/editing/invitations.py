"""Signed links with which a guest can play-test one board, for a while."""

from datetime import timedelta

from django.core.signing import BadSignature, TimestampSigner

from puzzles.models import DailyBoard

LIFETIME = timedelta(days=14)


def token_for(daily: DailyBoard) -> str:
    return _signer(daily).sign(str(daily.pk))


def board_for(token: str) -> DailyBoard:
    """Raises BadSignature, or its subclass SignatureExpired."""
    pk = token.partition(".")[0]
    boards = DailyBoard.objects.switched_on()
    if not (pk.isdecimal() and len(pk) < 19 and (daily := boards.filter(pk=int(pk)).first())):
        raise BadSignature
    _signer(daily).unsign(token, max_age=LIFETIME)
    return daily


def _signer(daily: DailyBoard) -> TimestampSigner:
    # The board is in the salt, so a link neither spells it nor opens the one that replaces it.
    return TimestampSigner(sep=".", salt=f"playtest {daily.game} {daily.grid}")
