"""Dice, decks, survey packs and migrations, installed as `bot.data`."""
