"""The source's functions, classes and constants, with each way of calling them."""

import ast

from builazoo.home import CODE_FOLDER


def python_names():
    for package in ("apps", "builazoo"):
        for path in (CODE_FOLDER / package).rglob("*.py"):
            parts = path.relative_to(CODE_FOLDER).with_suffix("").parts
            if "migrations" not in parts:
                module = ".".join(parts).removesuffix(".__init__")
                yield from names_in(ast.parse(path.read_text()), module)


def names_in(scope, prefix):
    for node in scope.body:
        for name in _defined_by(node):
            if name.startswith("_") and name != "__init__":
                continue
            yield (path := f"{prefix}.{name}")
            if isinstance(node, ast.ClassDef):
                yield from names_in(node, path)
            elif isinstance(node, ast.FunctionDef):
                yield from (f"{path}({call})" for call in _calls(node.args))


def _defined_by(node):
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.AnnAssign(ast.Name(name)):
            return [name]
        case ast.Assign(targets):
            parts = (part for target in targets for part in getattr(target, "elts", [target]))
            return [part.id for part in parts if isinstance(part, ast.Name)]
    return []


def _calls(arguments):
    """A new optional argument adds calls. Any other change takes some away."""
    ordered = [each.arg for each in (*arguments.posonlyargs, *arguments.args)]
    keywords = dict(zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True))
    needed = sorted(f"{each.arg}=" for each, default in keywords.items() if default is None)
    least = len(ordered) - len(arguments.defaults)
    for count in range(least, len(ordered) + 1):
        yield ", ".join([*ordered[:count], *needed])
    yield from (f"..., {each.arg}=" for each in keywords)
