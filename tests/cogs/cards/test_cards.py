from dataclasses import replace

import pytest
import simcord

from bot.games.fanzy.cards import Card
from bot.storage import cards as stored
from tests.cogs.fanzy.playing import start

RIVALS = Card("Old Rivals", ("CHI", "DET", "GB"), 3)


async def add(admin, title="Old Rivals", number=3, teams="Bears, GB, Detroit"):
    return (await admin.slash("cards add", title=title, number=number, teams=teams)).message


async def make(admin, *card):
    await admin.press("Save", on=await add(admin, *card))


async def saved(sim, server=None):
    return [each.card for each in await stored.all_cards(sim.db, (server or sim.server).id)]


async def stock(sim, count):
    async with sim.db.transaction() as tx:
        for number in range(count):
            await stored.add(tx, sim.server.id, Card(f"Card {number:03}", RIVALS.symbols, 3))


async def test_f4_from_a_new_card_to_winning_it(sim, admin, ana, ben):
    editor = await add(admin)
    assert editor.private and "Old Rivals" in editor.text
    assert f"medium, about {RIVALS.expected_rolls:.1f} rolls" in editor.text
    assert await saved(sim) == []
    await admin.press("Save")
    assert "Saved" in editor.text and await saved(sim) == [RIVALS]

    # Double or Nothin' turns up all twenty cards, so this one must come.
    trays = await start(ana, ben, mode="Double or Nothin'", deck="Server cards")
    assert "topped up to 20" in ana.everything_seen
    tray, rounds = trays[0], 1
    while "Old Rivals" not in tray.text:
        await tray.take_a_card()
        await sim.until(lambda: tray.in_play)
        rounds += 1
    game = sim.bot.sessions.live[0]
    await tray.take_a_card()
    take = game.state.game.last_take
    assert take.player == ana.id and RIVALS in take.cards
    assert game.state.game.player(ana.id).cards == 2 * rounds


async def test_teams_and_the_number_can_be_picked_from_menus(sim, admin):
    editor = (await admin.slash("cards add", title="Picked", number=3)).message
    assert "Pick the card's teams" in editor.text and editor.button("Save").disabled
    await admin.choose("Bears", "Lions")
    await admin.choose("Ravens", "Bills")
    await sim.restart()
    await admin.choose("Bears", "Vikings")
    await admin.choose("Match 5 dice")
    await admin.press("Save")
    assert await saved(sim) == [Card("Picked", ("BAL", "BUF", "CHI", "MIN"), 5)]


async def test_f4_a_card_that_the_dice_cannot_meet_says_why_until_it_is_mended(sim, admin):
    editor = await add(admin, number=4)
    save = editor.button("Save")
    await admin.choose("Match 5 dice")
    assert "only 4 dice carry one of its teams or a Shield" in editor.text
    assert editor.button("Save").disabled
    assert "can't meet" in (await admin.press(save)).text  # from a client that lags
    assert await saved(sim) == []
    await admin.choose("Ravens")
    await admin.press("Save")
    assert await saved(sim) == [Card("Old Rivals", ("BAL", "CHI", "DET", "GB"), 5)]


@pytest.mark.parametrize(
    ("teams", "said"),
    [("Bears, Yankees", "`yankees`"), ("Bears, New York", "the Giants and the Jets")],
)
async def test_an_unclear_team_is_named_and_the_rest_is_kept(sim, admin, teams, said):
    editor = await add(admin, teams=teams)
    assert said in editor.text and editor.button("Save").disabled
    form = (await admin.press("Edit text")).form
    assert form.field("Teams")["value"] == "Bears"
    await admin.submit({"Teams": "Bears, Jets"})
    await admin.press("Save")
    assert await saved(sim) == [Card("Old Rivals", ("CHI", "NYJ"), 3)]


async def test_cancelled_and_expired_drafts_save_nothing(sim, admin):
    editor = await add(admin)
    save = editor.button("Save")
    await admin.press("Cancel")
    assert "has closed" in (await admin.press(save)).text
    await add(admin)
    await sim.skip(25 * 3600)
    assert "has closed" in (await admin.press("Save")).text
    assert await saved(sim) == []


async def test_saving_twice_makes_one_card(sim, admin):
    save = (await add(admin)).button("Save")
    await sim.together(admin.press(save), admin.press(save))
    assert await saved(sim) == [RIVALS]


async def test_a_title_is_used_once_whatever_its_case(sim, admin):
    early = await add(admin, "OLD RIVALS", 2)
    await make(admin)
    assert "that title already" in (await admin.press("Save", on=early)).text
    assert "that title already" in (await add(admin, "old  rivals")).text
    assert await saved(sim) == [RIVALS]


async def test_a_title_stays_text(sim, admin):
    title = "@everyone **x** [a](http://b.c) ');--"
    await make(admin, title)
    listing = (await admin.slash("cards list")).text
    assert "@everyone" not in listing and "**x**" not in listing and "[a](" not in listing
    assert [card.title for card in await saved(sim)] == [title]


async def test_editing_changes_the_card_but_not_a_game_under_way(sim, admin, ana, ben):
    await make(admin)
    await start(ana, ben, deck="Server cards")
    assert await admin.autocomplete("cards edit", "card", "riv") == ["Old Rivals"]
    await admin.slash("cards edit", card="old rivals")
    await admin.press("Edit text")
    await admin.submit("The North", "NFC North")
    await admin.press("Save")
    assert await saved(sim) == [Card("The North", ("CHI", "DET", "GB", "MIN"), 3)]
    assert RIVALS in sim.bot.sessions.live[0].state.game.cards


async def test_removing_asks_first(sim, admin):
    await make(admin)
    editor = (await admin.slash("cards edit", card="Old Rivals")).message
    await admin.slash("cards remove", card="Old Rivals")
    await admin.press("Keep it")
    assert await saved(sim) == [RIVALS]
    await admin.slash("cards remove", card="Old Rivals")
    await admin.press("Remove")
    assert "has been removed" in (await admin.press("Save", on=editor)).text
    assert "no card with that title" in (await admin.slash("cards edit", card="Old Rivals")).text
    assert "no cards of its own" in (await admin.slash("cards list")).text


async def test_the_list_is_paged_and_opens_the_editor(sim, admin):
    await stock(sim, 12)
    listing = (await admin.slash("cards list")).message
    assert "12 of 200" in listing.text and "Card 010" not in listing.text
    await admin.press("Next")
    assert listing.options == ["Card 010", "Card 011"] and listing.button("Next").disabled
    await admin.choose("Card 011")
    assert "Editing a card" in listing.text and "Card 011" in listing.text


async def test_a_page_of_the_longest_cards_fits_a_message(sim, admin):
    for number in range(10):
        await make(admin, f"{number}{'*' * 39}", 6, "AFC")
    assert len((await admin.slash("cards list")).message.options) == 10


async def test_a_server_holds_two_hundred_cards(sim, admin):
    await stock(sim, 199)
    one_too_many = await add(admin, "Late")
    await make(admin)
    assert "200 cards, which is the limit" in (await admin.press("Save", on=one_too_many)).text
    assert "limit" in (await add(admin, "Later")).text
    assert len(await admin.autocomplete("cards remove", "card")) == 25
    await admin.slash("cards edit", card="Old Rivals")
    await admin.choose("Match 2 dice")
    assert "Saved" in (await admin.press("Save")).text
    assert len(await saved(sim)) == 200


async def test_an_ordinary_member_can_change_nothing(sim, admin, ana, mod):
    await make(admin)
    await admin.slash("cards edit", card="Old Rivals")
    await admin.choose("Match 2 dice")
    await admin.slash("cards remove", card="Old Rivals")
    await admin.slash("cards emoji")
    for member in (ana, mod):
        with pytest.raises(simcord.SetupError):
            await member.slash("cards remove", card="Old Rivals")
        assert member.messages == []
        for label in ("Save", "Edit text", "Cancel", "Remove", "Match by name"):
            assert "isn't yours" in (await member.press(admin.button(label))).text
    assert await saved(sim) == [RIVALS]


async def test_another_servers_admin_can_neither_see_nor_change_a_card(sim, admin):
    await make(admin)
    away = sim.add_server()
    stranger = away.person("Stranger", manage_guild=True)
    assert await stranger.autocomplete("cards edit", "card") == []
    for command in ("cards edit", "cards remove"):
        assert "no card with that title" in (await stranger.slash(command, card="Old Rivals")).text
    assert "no cards of its own" in (await stranger.slash("cards list")).text
    await make(stranger, "Old Rivals", 2, "Jets")
    assert await saved(sim) == [RIVALS]
    assert await saved(sim, away) == [Card("Old Rivals", ("NYJ",), 2)]


async def test_a_control_works_only_on_its_own_servers_cards(sim, admin):
    await make(admin)
    await admin.slash("cards edit", card="Old Rivals")
    await admin.choose("Match 2 dice")
    await admin.slash("cards remove", card="Old Rivals")
    elsewhere = sim.add_server().person(admin, manage_guild=True)
    panel = (await elsewhere.slash("cards emoji")).message
    for label, answer in (("Save", "has closed"), ("Remove", "has been removed")):
        moved = replace(admin.button(label), message=panel)
        assert answer in (await elsewhere.press(moved)).text
    assert await saved(sim) == [RIVALS]
