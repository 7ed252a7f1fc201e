"""The live classroom: one Panel server for a teacher and a room of students."""
