"""The playtest lab: one battle played many times, in other processes, and what came of it."""
