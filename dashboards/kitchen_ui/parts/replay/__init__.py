"""A recorded game on its board, for the debrief, the lab and notebooks."""
