"""The board and the Fast Money sheet: a picture where that is possible, and text where not."""

from functools import partial

from bot.games.feud.scene import BoardScene, Entry, Line, Scene, SheetScene, Slot
from bot.games.feud.state import SIDES, STRIKES, TIEBREAK_ROUND
from bot.language import tr, trc, trn
from cogs.common.delivery.presenter import Setting
from cogs.common.screens.screen import Screen, Upload, box, lines, picture, row
from cogs.common.screens.sources import shown_source
from cogs.common.screens.text import listed, plain, safe
from cogs.feud.pictures import draw, picture_of
from cogs.feud.views import words
from cogs.feud.views.recap import appeal_buttons

# A sheet holds five questions and fifteen answers, all in one message.
QUESTION_LENGTH, ANSWER_LENGTH = 120, 50


def is_finished(scene: Scene) -> bool:
    if scene.board:
        return scene.board.taken_by is not None
    return scene.sheet is not None and scene.sheet.totals is not None


def board_screen(setting: Setting, scene: Scene, *, past: bool = False) -> Screen:
    """A `past` board takes over the appeal buttons from the message under it."""
    drawing = picture_of(scene) if setting.pictures else None
    upload = Upload("board.png", partial(draw, drawing), drawing) if drawing else None
    if board := scene.board:
        title = f"-# {words.round_title(scene)}\n### {safe(board.question)}"
        text, alt, notes = _board_text(scene, board), _board_alt(scene, board), _notes(scene, board)
    else:
        assert scene.sheet is not None
        title = f"### {words.round_title(scene)}"
        text, alt = _sheet_text(scene, scene.sheet), _sheet_alt(scene, scene.sheet)
        notes = _top_answers(scene.sheet)
    return Screen(
        title,
        picture(upload, alt) if upload else box(text, colour=words.GOLD),
        lines(words.scores(scene), notes),
        row(*appeal_buttons(setting.game_id, scene)) if past else None,
    )


def _notes(scene: Scene, board: BoardScene) -> str:
    taken = wrong = ""
    if board.taken_by is not None and scene.round != TIEBREAK_ROUND:
        points, team = board.pot * scene.multiplier, words.team_text(scene, board.taken_by)
        taken = trn(
            "{team} took {count:,} point.", "{team} took {count:,} points.", points, team=team
        )
    if board.wrong:
        wrong = "-# " + tr("Missed: {guesses}", guesses=wrong_guesses(board))
    conceded = [safe(slot.text, 40) for slot in board.slots if slot and slot.conceded]
    appealed = "🤝 " + tr("Conceded on appeal: {answers}.", answers=listed(conceded))
    return lines(taken, appealed * bool(conceded), wrong)


def wrong_guesses(board: BoardScene) -> str:
    return ", ".join(words.quoted(guess, 30) for guess in board.wrong)


def _board_text(scene: Scene, board: BoardScene) -> str:
    slots = (f"`{n + 1}` {_slot_text(slot)}" for n, slot in enumerate(board.slots))
    strikes = "❌" * board.strikes + "⬛" * (STRIKES - board.strikes)
    pot = tr(
        "Pot **{pot}** × {times} · Strikes {strikes}",
        pot=board.pot,
        times=scene.multiplier,
        strikes=strikes,
    )
    return lines(*slots, pot * (scene.round != TIEBREAK_ROUND), _source(board.source))


def _source(source: str) -> str:
    return source and f"-# {safe(shown_source(source), 100)}"


def _slot_text(slot: Slot | None) -> str:
    if slot is None:
        return "🟦🟦🟦🟦🟦"
    if slot.scored:
        return f"**{safe(slot.text)}** · {slot.points}"
    return tr("{answer} · {points} (not found)", answer=safe(slot.text), points=slot.points)


def _board_alt(scene: Scene, board: BoardScene) -> str:
    slots = (f"{n + 1}: {_slot_alt(slot)}." for n, slot in enumerate(board.slots))
    state = trn(
        "Pot {pot}, {count} strike.", "Pot {pot}, {count} strikes.", board.strikes, pot=board.pot
    )
    state *= scene.round != TIEBREAK_ROUND
    return " ".join((tr("The board."), *slots, state, shown_source(board.source)))


def _slot_alt(slot: Slot | None) -> str:
    if slot is None:
        return trc("an answer", "hidden")
    shown = f"{slot.text}, {slot.points}"
    return shown if slot.scored else tr("{answer}, not found", answer=shown)


def _sheet_text(scene: Scene, sheet: SheetScene) -> str:
    rows = [
        f"`{n + 1}` {safe(line.question, QUESTION_LENGTH)}\n{_entries(line)}"
        if line.question
        else f"`{n + 1}` 🟦🟦🟦🟦🟦"
        for n, line in enumerate(sheet.lines)
    ]
    rows += [
        f"{words.team(scene, side)} {total} × {scene.multiplier} = {total * scene.multiplier}"
        for side, total in enumerate(sheet.totals or ())
    ]
    return lines(*rows, _source(sheet.source))


def _entries(line: Line) -> str:
    return " · ".join(f"{words.MARKS[s]} {safe(_entry(line.entries[s]))}" for s in SIDES)


def _entry(entry: Entry | None) -> str:
    if entry is None:
        return "…"
    if not entry.counted:
        return tr("{guess} (miss)", guess=plain(entry.text, ANSWER_LENGTH)).strip()
    points = "" if entry.points is None else f" ({entry.points})"
    return plain(entry.text, ANSWER_LENGTH) + points


def _sheet_alt(scene: Scene, sheet: SheetScene) -> str:
    rows = (
        tr(
            "Question {number}: {answers}.",
            number=n + 1,
            answers=" / ".join(map(_entry, line.entries)),
        )
        for n, line in enumerate(sheet.lines)
        if line.question
    )
    teams = " / ".join(words.plain_team(scene, side) for side in SIDES)
    totals = (
        tr("Totals: {points}.", points=" / ".join(map(str, sheet.totals))) if sheet.totals else ""
    )
    title = tr("The Fast Money sheet, {teams}.", teams=teams)
    return " ".join((title, *rows, totals, shown_source(sheet.source)))


def _top_answers(sheet: SheetScene) -> str:
    tops = [
        f"{safe(line.top.text, ANSWER_LENGTH)} ({line.top.points})"
        for line in sheet.lines
        if line.top
    ]
    return "-# " + tr("Top answers: {answers}", answers=" · ".join(tops)) if tops else ""
