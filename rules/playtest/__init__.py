"""Fighting a battle out with nobody at the table. Tactics only give commands: every rule is the resolver's."""
