"""The message under the board: what just happened, whose move it is, and what to press.

On a phone it is often all that is in sight, so it repeats the question and the state of the board.
"""

from collections.abc import Iterator

from bot.games.feud.clock import HOST_PAUSE_SECONDS, HOST_SILENCE_SECONDS
from bot.games.feud.scene import Scene
from bot.games.feud.state import FAST_MONEY_QUESTIONS, SIDES, STRIKES, HostStatus, Phase
from bot.language import mark, tr, trc, trn
from cogs.common.screens.screen import BLUE, GREEN, RED, Part, Screen, box, divider, lines, row
from cogs.common.screens.text import listed, plain, safe, shown_name, when
from cogs.common.shell.lobby import leave_button, seat_option
from cogs.feud.views import words
from cogs.feud.views.audience import onlookers_buttons
from cogs.feud.views.news import banner, news
from cogs.feud.views.recap import recap
from cogs.feud.views.words import Prompt, control

_BOTH_TEAMS = (Phase.READING, Phase.BUZZER, Phase.RECAP, Phase.PICKING)
_CALLS = {  # by whether it is a retry, and whether a person hosts
    (False, False): mark("{who}, your turn: press **Answer**."),
    (False, True): mark("{who}, your turn: say it aloud or press **Answer**."),
    (True, False): mark("{who}, try again: press **Answer**."),
    (True, True): mark("{who}, try again: say it aloud or press **Answer**."),
}


def turn_screen(game_id: str, scene: Scene) -> Screen:
    if scene.paused:
        return _paused(game_id, scene)
    prompt, rows = _PROMPTS[scene.phase](game_id, scene)
    return Screen(
        box(
            lines(banner(scene), news(scene)),
            divider() if scene.news else None,
            _standing(scene),
            lines(prompt, _clock(scene)),
            *rows,
            colour=words.GOLD if scene.phase in _BOTH_TEAMS else words.COLOURS[scene.side],
        ),
        row(
            *onlookers_buttons(game_id, scene),
            leave_button("feud", game_id),
            _panel_button(game_id) if scene.host else None,
        ),
        ping=scene.called,
    )


def _standing(scene: Scene) -> str:
    if scene.phase in (Phase.RECAP, Phase.PICKING):
        return ""
    question = f"**{safe(scene.question or '')}**"
    if sheet := scene.sheet:
        number = tr(
            "Fast Money · question {number} of {total}",
            number=(sheet.current or 0) + 1,
            total=FAST_MONEY_QUESTIONS,
        )
        taken = (tr("Taken: {answers}", answers=safe(answer)) for answer in scene.taken)
        return lines(f"-# {number}", question, *taken)
    board = scene.board
    assert board is not None
    found = [f"`{slot.rank}` {safe(slot.text, 40)}" for slot in board.slots if slot]
    if not found:
        return lines(question, words.on_the_board(len(board.slots)) + ".")
    strikes = "❌" * board.strikes + "⬜" * (STRIKES - board.strikes)
    pot = f"{strikes} " + trn(
        "{count} strike · Pot {pot}", "{count} strikes · Pot {pot}", board.strikes, pot=board.pot
    )
    pot += f" × {scene.multiplier}" * (scene.multiplier > 1)
    return lines(
        question,
        tr(
            "Found {found} of {total}: {answers}",
            found=len(found),
            total=len(board.slots),
            answers=" · ".join(found),
        ),
        pot * (scene.phase in (Phase.TURNS, Phase.STEAL)),
    )


def _panel_button(game_id: str) -> Part:
    return control(tr("Host panel"), "panel", game_id, emoji="🎤")


def _clock(scene: Scene) -> str:
    if scene.turning:
        return ""
    if scene.seconds is None:
        return "-# " + tr(
            "No clock: {who} is hosting.", who=safe(shown_name(scene.host)) if scene.host else ""
        )
    count = round(scene.seconds)
    if scene.phase is Phase.READING:
        return "-# " + trn(
            "**Buzz** lights up after {count} second.",
            "**Buzz** lights up after {count} seconds.",
            count,
        )
    seconds, due = trn("{count:,} second", "{count:,} seconds", count), when(scene.deadline)
    # Translators: of the next round, or of a turn. {when} is like "in 20 seconds".
    clock = mark("starts {when}") if scene.phase is Phase.RECAP else mark("ends {when}")
    return f"-# ⏱️ {seconds} · {tr(clock, when=due)}"


def _buzzer(game_id: str, scene: Scene) -> Prompt:
    red, blue = (f"{words.MARKS[s]} {words.mention(scene, scene.up[s])}" for s in SIDES)
    reading = scene.phase is Phase.READING
    buzz = control(tr("Buzz"), "buzz", game_id, scene.turn, style=RED, emoji="🔔", disabled=reading)
    text = lines(
        tr("Face-off: {red} v {blue}", red=red, blue=blue),
        tr("**Buzz** to go first!"),
        ("-# " + tr("The computer waits until the Host has read the question."))
        * scene.reading_aloud,
    )
    return text, [row(buzz)]


def _answering(game_id: str, scene: Scene) -> Prompt:
    player = scene.up[0]
    who = f"{words.MARKS[scene.side]} {words.mention(scene, player)}"
    if scene.pending is not None:
        return tr(
            "{who} says {guess}. Over to the Host…", who=who, guess=words.quoted(scene.pending)
        ), []
    heading = _heading(scene)
    if scene.member(player).is_computer:
        return lines(heading, tr("{who} is thinking…", who=who)), []
    buttons = [control(trc("button", "Answer"), "answer", game_id, scene.turn, style=BLUE)]
    call = tr(_CALLS[scene.retried, scene.host is not None], who=who)
    if scene.phase is Phase.STEAL and len(scene.sides[scene.side].members) > 1:
        call = lines(
            tr("{who}, give your team's one **Answer**.", who=who),
            tr("Teammates, **Suggest** one in private."),
        )
        buttons += [
            control(tr("Suggest"), "suggest", game_id, scene.turn),
            control(tr("Huddle ({suggestions})", suggestions=scene.suggestions), "huddle", game_id),
        ]
    buttons.append(control(tr("I'm stumped"), "stumped", game_id, scene.turn))
    return lines(heading, call), [row(*buttons)]


def _heading(scene: Scene) -> str:
    if scene.board is None:
        return ""
    if scene.phase is Phase.STEAL:
        points, team = scene.board.pot * scene.multiplier, words.team_text(scene, scene.side)
        return trn(
            "{team} can steal {count:,} point!",
            "{team} can steal {count:,} points!",
            points,
            team=team,
        )
    best = next((slot for slot in scene.board.slots if slot), None)
    if scene.phase is Phase.FACE_OFF and best:
        return tr("Beat number {rank} to win the face-off.", rank=best.rank)
    return ""


def choice_row(verb: str, game_id: str, scene: Scene) -> Part | None:
    return row(
        control(trc("play or pass", "Play"), verb, game_id, scene.turn, "play", style=GREEN),
        control(trc("play or pass", "Pass"), verb, game_id, scene.turn, "pass"),
    )


def _play_or_pass(game_id: str, scene: Scene) -> Prompt:
    who = f"{words.MARKS[scene.side]} {words.mention(scene, scene.up[0])}"
    if scene.member(scene.up[0]).is_computer:
        return tr("{who} is deciding whether to play or pass…", who=who), []
    text = tr("{who}, **Play** this board, or **Pass** it to the other team?", who=who)
    return text, [choice_row("choose", game_id, scene)]


def pick_rows(verb: str, game_id: str, scene: Scene) -> Iterator[Part | None]:
    """A menu for each team that has yet to name its Fast Money player."""
    assert scene.sheet is not None
    for number, side in enumerate(scene.sides):
        if scene.sheet.picks[number] is None:
            ask = tr("{team}: who plays?", team=plain(words.plain_team(scene, number)))
            yield words.menu(ask, map(seat_option, side.members), verb, game_id, scene.turn, number)


def _picking(game_id: str, scene: Scene) -> Prompt:
    captains = listed(words.mention(scene, captain) for captain in scene.up)
    text = trn(
        "{who}: pick the player who will answer five questions for your team.",
        "{who}: pick the player who will answer five questions for your team.",
        len(scene.up),
        who=captains,
    )
    return text, pick_rows("pick", game_id, scene)


def _paused(game_id: str, scene: Scene) -> Screen:
    assert scene.host is not None
    silent, host = scene.host_status is HostStatus.SILENT, f"<@{scene.host.id}>"
    why = (
        tr(
            "{who} has been silent for {minutes} minutes. They can carry on from the **Host"
            " panel**.",
            who=host,
            minutes=HOST_SILENCE_SECONDS // 60,
        )
        if silent
        else tr("The Host, **{who}**, has left.", who=safe(shown_name(scene.host)))
    )
    text = lines(
        "⏸️ " + tr("**Paused.** {why} Any player can **Let the bot host**.", why=why),
        "-# "
        + tr(
            "Otherwise the game ends after {minutes} minutes ({when}), unrecorded.",
            minutes=HOST_PAUSE_SECONDS // 60,
            when=when(scene.deadline),
        ),
    )
    offer = control(tr("Let the bot host"), "bot-hosts", game_id, style=BLUE)
    return Screen(
        box(text, row(offer, _panel_button(game_id) if silent else None)),
        ping=[scene.host.id] * silent,
    )


_PROMPTS = {
    Phase.READING: _buzzer,
    Phase.BUZZER: _buzzer,
    Phase.FACE_OFF: _answering,
    Phase.PLAY_OR_PASS: _play_or_pass,
    Phase.TURNS: _answering,
    Phase.STEAL: _answering,
    Phase.RECAP: recap,
    Phase.PICKING: _picking,
    Phase.FAST_MONEY: _answering,
}
