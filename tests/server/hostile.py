"""A battle in which all that a user can write is the same hostile text."""

from tests.server.scenes import creature, scene


def battle(text, **more):
    """The first creature cannot fail to push the second, who stands at [6, 4]. Names end in 1, 2, 3 and so on."""
    weapon = {"name": f"{text}w", "damage": "1d4"}
    marks = {"weapon": weapon, "weapons": [weapon | {"name": f"{text}x"}], "notes": [{"text": text}], "icon": text}
    places = [(5, 4, "p", 900), (6, 4, "r", 60), (9, 6, "p", 200), (10, 6, "r", 200)]
    creatures = [
        creature(f"{text}{number}", q, text + side, r, name=f"{text}{number}", weight_lb=weight, hp=40, **marks)
        for number, (q, r, side, weight) in enumerate(places, 1)
    ]
    formations = [
        {"id": f"{text}{number}", "name": f"{text}f{number}", "members": [f"{text}{number}"], "facing": facing}
        for number, facing in ((3, 0), (4, 3))
    ]
    field = {"columns": 16, "rows": 9, "hexes": [{"at": [3, 2], "label": {"text": text}}]}
    return scene(*creatures, name=text, hint=text, party=f"{text}p", formations=formations, map=field, **more)
