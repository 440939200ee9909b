"""Plays creatures' turns for them, at the table and in playtests. A tactic only gives ordinary commands."""
