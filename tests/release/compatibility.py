"""Finds the changes between two OpenAPI documents that would break a client of the older."""

LOWER = ("minimum", "minLength", "minItems")
UPPER = ("maximum", "maxLength", "maxItems", "maxProperties")


def breaks(old, new):
    found = []
    schemas = _Schemas(old, new, found)
    for path, methods in old["paths"].items():
        for method, before in methods.items():
            after = new["paths"].get(path, {}).get(method)
            where = f"{method.upper()} {path}"
            if after is None or after["operationId"] != before["operationId"]:
                found.append(f"{where}: gone or renamed")
                continue
            _parameters(schemas, before, after, where)
            schemas.content(
                before.get("requestBody", {}), after.get("requestBody", {}), where, sent=True
            )
            for status, response in before["responses"].items():
                now = after["responses"].get(status, {})
                schemas.content(response, now, f"{where} {status}", sent=False)
                found += [
                    f"{where}: no header {header}"
                    for header in response.get("headers", {}).keys() - now.get("headers", {}).keys()
                ]
    # Generated clients name their types after these.
    return found + [
        f"{name}: gone"
        for name in old["components"]["schemas"].keys() - new["components"]["schemas"].keys()
    ]


def _parameters(schemas, before, after, where):
    was, now = (
        {
            (parameter["in"], parameter["name"]): parameter
            for parameter in operation.get("parameters", [])
        }
        for operation in (before, after)
    )
    for key in was.keys() | now.keys():
        if key not in now or now[key]["required"] > was.get(key, {}).get("required", False):
            schemas.found.append(f"{where}: parameter {key[1]} is gone or newly required")
        elif key in was:
            schemas.compare(was[key]["schema"], now[key]["schema"], f"{where} {key[1]}", sent=True)


class _Schemas:
    def __init__(self, old, new, found):
        self.old, self.new = (document["components"]["schemas"] for document in (old, new))
        self.found, self.seen = found, set()

    def content(self, before, after, where, sent):
        for kind, media in before.get("content", {}).items():
            if kind in after.get("content", {}):
                self.compare(media["schema"], after["content"][kind]["schema"], where, sent)
            else:
                self.found.append(f"{where}: no {kind}")

    def compare(self, old, new, where, sent):
        """What a client sends may only widen, and what it is sent may only narrow."""
        if not sent and "$ref" in old and {"$ref": old["$ref"]} in new.get("allOf", []):
            new = {"$ref": old["$ref"]}  # The rest of `allOf` can only narrow it.
        if "$ref" in old:
            where = old["$ref"].rpartition("/")[2]
            if (key := (where, new.get("$ref"), sent)) in self.seen:
                return
            self.seen.add(key)
            old = self.old[where]
        new = self.new.get(new["$ref"].rpartition("/")[2], {}) if "$ref" in new else new
        narrow, wide = (old, new) if sent else (new, old)
        was, now = old.get("properties", {}), new.get("properties", {})
        problems = {
            "type": not _within(_types(narrow), _types(wide)),
            "enum": not _within(narrow.get("enum"), wide.get("enum")),
            "union": not _within(_branches(narrow), _branches(wide)),
            "required": not set(wide.get("required", [])) <= set(narrow.get("required", [])),
            "members": bool(was.keys() - now.keys()),
            "closed": wide.get("additionalProperties") is False
            and (
                narrow.get("additionalProperties") is not False
                or not narrow["properties"].keys() <= wide["properties"].keys()
            ),
            "pattern": wide.get("pattern") not in (None, narrow.get("pattern")),
            **{
                keyword: keyword in wide and narrow.get(keyword, float("-inf")) < wide[keyword]
                for keyword in LOWER
            },
            **{
                keyword: keyword in wide and narrow.get(keyword, float("inf")) > wide[keyword]
                for keyword in UPPER
            },
        }
        self.found += [f"{where}: {what}" for what, broken in problems.items() if broken]
        inner = [(was[name], now[name], f"{where}.{name}") for name in was.keys() & now.keys()]
        for keyword in ("items", "additionalProperties", "propertyNames"):
            if isinstance(old.get(keyword), dict) and isinstance(new.get(keyword), dict):
                inner.append((old[keyword], new[keyword], where))
        for kind, target in (_branches(old) or {}).items():
            if kind in (_branches(new) or {}):
                inner.append(({"$ref": target}, {"$ref": _branches(new)[kind]}, where))
        for pair in inner:
            self.compare(*pair, sent)


def _types(schema):
    kinds = schema.get("type")
    return [kinds] if isinstance(kinds, str) else kinds


def _branches(schema):
    return schema.get("discriminator", {}).get("mapping")


def _within(narrow, wide):
    return wide is None or (narrow is not None and set(narrow) <= set(wide))
