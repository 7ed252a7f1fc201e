"""A tournament of students' bots, each in a process of its own."""
