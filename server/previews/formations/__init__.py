"""Previews of what many do as one: the orders of a formation, a line push and All shove."""
