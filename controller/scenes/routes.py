"""The scene for each place."""

from ratscrew.controller.loop.stage import Stage
from ratscrew.controller.scenes import where
from ratscrew.controller.scenes.attract import Demo
from ratscrew.controller.scenes.drill import Drill
from ratscrew.controller.scenes.game import GameScene
from ratscrew.controller.scenes.learn_keys import LearnKeys
from ratscrew.controller.scenes.lesson import Lesson
from ratscrew.controller.scenes.lobby import Lobby
from ratscrew.controller.scenes.login import LoginScene
from ratscrew.controller.scenes.podium import PodiumScene
from ratscrew.controller.scenes.referee import RefereeScene
from ratscrew.controller.scenes.result import Result
from ratscrew.controller.scenes.scene import Scene
from ratscrew.controller.scenes.tap_along import TapAlong
from ratscrew.engine.events import Mode


def open_scene(place: where.Place, stage: Stage) -> Scene:
    match place:
        case where.Home():
            refereeing = stage.choices.settings.mode == Mode.REFEREE
            return RefereeScene(stage) if refereeing else Lobby(stage)
        case where.ToLobby(wait_ns, menu_for):
            return Lobby(stage, wait_ns, menu_for)
        case where.ToGame(start):
            return GameScene(stage, start)
        case where.ToReferee(resumed, winner):
            return RefereeScene(stage, resumed, winner)
        case where.ToResult(summary):
            return Result(stage, summary)
        case where.ToPodium(for_match):
            return PodiumScene(stage, for_match)
        case where.ToLesson():
            return Lesson(stage)
        case where.ToDrill():
            return Drill(stage)
        case where.ToDemo():
            return Demo(stage)
        case where.ToTapAlong():
            return TapAlong(stage)
        case where.ToKeys(flips):
            return LearnKeys(stage, flips)
        case where.ToLogin():
            return LoginScene(stage)
