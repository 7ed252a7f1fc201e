"""The Learn tab, and the learner's stars."""
