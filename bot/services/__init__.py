"""What the bot does, apart from Discord: game drivers, packs, surveys and ratings."""
