"""Fights a battle out by tactics, with nobody at the table, and counts what happens."""
