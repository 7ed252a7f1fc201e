"""Which of a match's people is at this screen, and when it must pass to the next."""

from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match import Match


class SeatedScreen(Screen):
    """`only_seat` ties the screen to one seat of a shared match."""

    def __init__(self, visit: Visit, match: Match, only_seat: int | None) -> None:
        super().__init__(visit)
        self.match = match
        self._only_seat = only_seat
        self.seat = next(iter(self.mine), 0)
        #: The seat whose person has said that they are the one looking.
        self.uncovered = None if match.shared else self.seat
        #: True while the clock is stopped for the next person at this screen.
        self._handed_over = False

    @property
    def mine(self) -> list[int]:
        """The seats that are played from this screen."""
        return self.match.people if self._only_seat is None else [self._only_seat]

    def forget_picks(self) -> None:
        """Drop whatever the person had begun on a position that is now gone."""
        raise NotImplementedError

    def on_sit(self, seat: int) -> None:
        awaited = self._awaited()
        if seat == awaited or (seat in self.mine and not self.match.game.has_secrets):
            self._sit(seat)
            self.uncovered = seat

    def _sit(self, seat: int) -> None:
        self.seat = seat
        self.forget_picks()

    def _incoming(self) -> int | None:
        """Another person at this screen whose turn it now is."""
        acting = [seat for seat in self.match.game.to_act() if seat in self.mine]
        if not acting or self.seat in acting:
            return None
        return next((seat for seat in acting if seat > self.seat), acting[0])

    def _awaited(self) -> int | None:
        """The seat for whose person the curtain is down, if it is."""
        game, incoming = self.match.game, self._incoming()
        if (
            not game.has_secrets
            or game.over
            or not self.match.shared
            or self._only_seat is not None
        ):
            return None
        seat = self.seat if incoming is None else incoming
        return None if seat == self.uncovered else seat

    def _follow_the_turn(self) -> None:
        if self.mine and self.seat not in self.mine:
            self._sit(self.mine[0])
        if (incoming := self._incoming()) is not None and not self.match.game.has_secrets:
            self._sit(incoming)
            if self.match.game.running and not self.match.game.cooperative:
                self._handed_over = True
                self.match.pause()
        self._handed_over &= self.match.paused
