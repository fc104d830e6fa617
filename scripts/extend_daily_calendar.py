"""Add daily puzzles up to the end of a year, as the master judges them now. Days that are written stay as they are."""

import argparse
from datetime import date, timedelta
from pathlib import Path

from nanchang.app.practice.daily import CALENDAR, FIRST_DAY, calendar, candidates, daily_drill, written_question
from nanchang.app.practice.drills import drill_spot
from nanchang.game.tiles import NAMES


def line_for(day: date) -> str:
    drill = daily_drill(day)
    spot = drill_spot(drill)
    wanted, question = (spot.deal.setup, spot.deal.actions), spot.question("discard")
    place = next(at for at, deal in enumerate(candidates(drill)) if (deal.setup, deal.actions) == wanted)
    values = " ".join(f"{NAMES[each.action.tiles[0]]} {round(10 * each.value)}" for each in spot.verdict.options)
    line = f"{place} {sum(move.right for move in question.moves)} {values}"
    if [move.action for move in written_question(day, line).moves] != [move.action for move in question.moves]:
        raise SystemExit(f"the line for {day} does not give its question back: {line}")
    return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("year", type=int)
    end = date(parser.parse_args().year + 1, 1, 1)
    with Path(str(CALENDAR)).open("a", encoding="ascii", newline="\n") as file:
        for number in range(len(calendar()), (end - FIRST_DAY).days):
            print(line_for(FIRST_DAY + timedelta(number)), file=file, flush=True)


if __name__ == "__main__":
    main()
