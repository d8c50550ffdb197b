"""Statistics as a bar chart."""

from ratscrew.controller.outputs.view import Row, Rows, View
from ratscrew.controller.scenes.scene import Scene, Stage
from ratscrew.engine.records.stats import Stats
from ratscrew.engine.units import plural

MOST_ROWS = 10


def chart(stats: Stats) -> Rows:
    ranking = stats.ranking()[:MOST_ROWS]
    most = max([1, *(player.wins for _, player in ranking)])
    rows = []
    for name, player in ranking:
        figures = [plural(player.wins, "win")]
        figures += [] if player.median_ms is None else [f"{player.median_ms} ms"]
        figures += [] if player.accuracy is None else [f"{player.accuracy:.0%} good"]
        rows.append(Row(name, " · ".join(figures), bar=player.wins / most))
    return Rows(tuple(rows) or (Row("No games yet"),), max(6, len(rows)))


class ChartScene(Scene):
    def __init__(self, stage: Stage, stats: Stats) -> None:
        super().__init__(stage)
        self._rows = chart(stats)

    def view(self) -> View:
        detail = "wins, median reaction, and share of good slaps"
        return View("All-time scores", detail, centre=self._rows, hint="Esc: close")
