"""What onlookers see: how to take part, and their own guesses (P4)."""

from bot.games.feud.actions import MAX_GUESS_LENGTH
from bot.games.feud.audience import GUESSES
from bot.games.feud.scene import AlongCard, Scene, Slot
from bot.language import tr, trn
from cogs.common.screens.controls import custom_id
from cogs.common.screens.counts import in_points
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.screen import Part, Screen, box, lines, row
from cogs.common.screens.text import safe, shown_name
from cogs.feud.views import words
from cogs.feud.views.words import control


def onlookers_buttons(game_id: str, scene: Scene) -> list[Part | None]:
    return [
        control(tr("Play along"), "along", game_id) if scene.can_play_along else None,
        control(tr("Join"), "latecomer", game_id) if scene.can_join else None,
    ]


def invitation(game_id: str, scene: Scene) -> Screen:
    text = tr("A game of Feud is already on here. **Join**, and you get a seat at the break.")
    along = (" " + tr("Meanwhile you can **Play along**.")) * scene.can_play_along
    return Screen(text + along, row(*onlookers_buttons(game_id, scene)))


def along_form(game_id: str, card: int, scene: Scene, left: int) -> Form:
    found = ", ".join(safe(answer, 40) for answer in scene.taken)
    note = lines(
        f"**{safe(scene.question or '')}**",
        found and "✅ " + tr("Found already: {answers}", answers=found),
        "-# " + tr("A guess scores if its answer is still hidden. Keep yours to yourself!"),
    )
    fields = (
        text_field(
            f"guess{n}",
            words.guess_label(GUESSES - left + n + 1),
            longest=MAX_GUESS_LENGTH,
            required=not n,
        )
        for n in range(left)
    )
    return form(custom_id("feud:alongside", game_id, card), tr("Play along"), note, *fields)


def along_screen(card: AlongCard | None) -> Screen:
    if card is None:
        return Screen(tr("You aren't playing along."))
    if card.told:
        guesses = [_verdict(text, slot) for text, slot in card.guesses]
        note = tr("Your audience score is **{score}**.", score=card.score)
    else:
        guesses = [f"🔒 {words.quoted(text)}" for text, _ in card.guesses]
        left = GUESSES - len(guesses)
        note = tr("You'll see here how you did when the board is over.")
        if left:
            note += " " + trn(
                "**Play along** again for {count} more guess.",
                "**Play along** again for {count} more guesses.",
                left,
            )
        if card.dropped:
            note = tr("That board wasn't finished, so these don't count.")
    title = "-# " + tr("Playing along · only you see this") + f"\n**{safe(card.question)}**"
    return Screen(box(title, lines(*guesses), note, colour=words.GOLD))


def _verdict(text: str, slot: Slot | None) -> str:
    if slot is None:
        return "❌ " + tr("{guess}: no points", guess=words.quoted(text))
    points = in_points(slot.points)
    return f"✅ {words.quoted(text)}: **{safe(slot.text)}**, {points}"


def best_onlookers(scene: Scene) -> str:
    best = " · ".join(f"**{safe(shown_name(member))}** {score}" for member, score in scene.audience)
    return best and "🍿 " + tr("Best of the audience: {people}", people=best)
