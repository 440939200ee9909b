"""Lets a test use true ids on a public page, whose server knows only aliases. It needs a server in this process.

What the page receives is turned back too, so a search for a secret's id also finds that secret's alias.
"""

import json
import re

_ALIAS = re.compile(r'"([0-9a-f]{12}|[0-9a-f]{32})"')
_PUBLIC_PICTURE = re.compile(r"(^/(?:tv|join)/[^/]+/(?:tiles|portraits)/)([0-9a-f]{32})")


def with_aliases(site, message):
    table = getattr(site, "table", None)
    return table.for_audience("public", message) if table else message


def alias_of(site, id_):
    return with_aliases(site, {"who": id_})["who"]


def text_with_aliases(site, text):
    """A message as JSON. One that is malformed goes as it is."""
    try:
        event, message = json.loads(text)
        concealed = with_aliases(site, message)
        if choices := message.get("command", {}).get("choices"):
            concealed["command"]["choices"] = {key: alias_of(site, target) for key, target in choices.items()}
        for order in (concealed, concealed.get("command", {})):
            if places := order.get("places"):
                order["places"] = {alias_of(site, id_): at for id_, at in places.items()}
    except (ValueError, TypeError, AttributeError, RecursionError):
        return text
    return text if concealed == message else json.dumps([event, concealed])


def path_with_aliases(site, path):
    return _PUBLIC_PICTURE.sub(lambda found: found[1] + with_aliases(site, {"picture": found[2]})["picture"], path)


def with_true_ids(site, text):
    table = getattr(site, "table", None)

    def true(found):
        return json.dumps(table.aliases.true_id(found[1]) or found[1], ensure_ascii=False)

    return _ALIAS.sub(true, text) if table else text
