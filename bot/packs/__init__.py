"""From a user's file to questions and warnings, and back."""
