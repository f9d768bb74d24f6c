"""The WIT world. A record is promised whole, since a host can't link to one with another field."""

import re

GROUPS = ("interface ", "resource ", "world ")
# A type with its members, the start of a group, a statement, or the end of a group.
ITEM = re.compile(r"\s*((?:record|variant|enum|flags) [^}]*}|[^{};]*[{};])")


def promises(source):
    groups = []
    for item in ITEM.findall(" ".join(re.sub(r"//.*", "", source).split())):
        if item == "}":
            groups.pop()
        elif item.startswith(GROUPS):
            groups.append(item.removesuffix("{").strip())
        else:
            yield " > ".join([*groups, item.replace(", }", " }").removesuffix(";")])
