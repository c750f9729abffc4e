"""All that knows Discord. Each package here with a `setup` is loaded as an extension."""
