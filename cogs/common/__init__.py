"""What every cog shares: screens, routing, safe text and message delivery."""
