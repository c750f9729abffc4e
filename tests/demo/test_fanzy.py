"""A newcomer's first minutes, with the real bot."""

import re
import time

from tests.demo.driver import PHONE, Player, demo
from tests.demo.fanzy import make_a_move, read_tray


def test_a_round_against_a_computer(browser):
    with demo() as url:
        ana = Player(browser, url, size=PHONE)
        ana.wait_for("/fanzy start")
        ana.page.fill("#channel-composer-input", "/fanzy start")
        ana.page.locator(".command-entry").first.wait_for()
        ana.page.keyboard.press("Enter")
        ana.page.keyboard.press("Enter")
        ana.press("Add computer")
        ana.press("Rookie")
        ana.press("Start")
        if not read_tray(ana):
            ana.press("My dice")

        # The dice are random and the machine may be slow, so either of them may take the card.
        pressed, patience = [], time.monotonic() + 240
        while not ("Roll" in pressed and re.search(r"★[1-5]|wins High-Five", ana.screen)):
            assert time.monotonic() < patience, ana.screen
            pressed.append(make_a_move(ana))

        ana.become("Ben")
        ana.wait_for(re.compile("★|wins High-Five"))
        assert read_tray(ana) is None
        assert ana.errors == []


def test_an_option_is_picked_with_the_keyboard_alone(browser):
    with demo() as url:
        ana = Player(browser, url)
        ana.page.keyboard.type("/fanzy start")
        ana.page.locator(".command-entry").first.wait_for()
        # The command, its first option, that option's second choice, and send.
        for key in ("Enter", "ArrowDown", "ArrowUp", "Enter", "ArrowDown", "Enter", "Enter"):
            ana.page.keyboard.press(key)
        ana.wait_for("Fanzy · Double or Nothin'")
