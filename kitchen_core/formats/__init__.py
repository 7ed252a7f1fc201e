"""What people store: replays, rule sets and card files, and the envelope that JSON shares."""
