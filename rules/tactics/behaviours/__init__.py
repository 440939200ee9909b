"""The ways in which a creature, a crowd or a formation spends its turn. `turn.py` chooses among them."""
