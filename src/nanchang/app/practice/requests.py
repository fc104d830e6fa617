"""Practice. No request takes the store or the player, so none can count in a history or reach a deal in progress."""

from datetime import date

from nanchang.app.base.policy import Policy
from nanchang.app.base.quota import Quota
from nanchang.app.base.request import request
from nanchang.app.guide.messages import ChosenRules
from nanchang.app.practice.daily import daily_question
from nanchang.app.practice.drills import drill_question
from nanchang.app.practice.lesson import lesson
from nanchang.app.practice.messages.deals import Lesson, NewReply, NewRerun, Rerun, RerunRequest
from nanchang.app.practice.messages.questions import Drill, MoveQuestion, PastMove, ScoreQuestion, WaitsQuestion
from nanchang.app.practice.move_questions import mistake_question
from nanchang.app.practice.rerun import rerun
from nanchang.app.practice.rerun_link import pack_reply, pack_rerun, unpack_rerun
from nanchang.app.replay.messages import PackedRecord
from nanchang.app.replay.viewer import one_record
from nanchang.formats.record_link import unpack_record
from nanchang.game.house_rules import HouseRules

_QUESTION = Policy(lane="practice", quota=Quota(120, 120, "题要得太频繁，请稍等", "too many questions; wait a moment"))
_MOVE = Policy(lane="replay", quota=Quota(300, 60, "打得太快了，请稍等", "too many practice moves; wait a moment"))


@request("POST", "/practice/lesson", _QUESTION)
def guided_deal(body: ChosenRules) -> Lesson:
    return lesson(HouseRules.from_dict(body.rules))


@request("POST", "/practice/questions", _QUESTION)
def next_question(body: Drill) -> MoveQuestion | WaitsQuestion | ScoreQuestion:
    return drill_question(body)


@request("GET", "/practice/daily/{day}", _QUESTION)
def daily_puzzle(day: date) -> MoveQuestion:
    return daily_question(day)


@request("POST", "/practice/mistakes", _QUESTION)
def own_mistake(body: PastMove) -> MoveQuestion:
    return mistake_question(unpack_record(body.packed), body.move)


@request("POST", "/practice/reruns", _QUESTION)
def pack_for_rerun(body: NewRerun) -> PackedRecord:
    return PackedRecord(packed=pack_rerun(one_record(body.record), body))


@request("POST", "/practice/replies", _QUESTION)
def pack_for_reply(body: NewReply) -> PackedRecord:
    return PackedRecord(packed=pack_reply(body.packed, body))


@request("POST", "/practice/moves", _MOVE)
def play_again(body: RerunRequest) -> Rerun:
    return rerun(*unpack_rerun(body.packed), body.actions)
