"""What each creature could do to its foes in its next turn: whom it could charge, and whom push over an edge."""
