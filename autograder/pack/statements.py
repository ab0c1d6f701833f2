"""Which top-level statements of some Python code a name depends on."""

import ast
from collections.abc import Iterable, Iterator, Sequence

DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
IMPORTS = ast.Import | ast.ImportFrom
_FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def own_scope(node: ast.AST) -> Iterator[ast.AST]:
    """Walk a node, without going into the functions, classes and comprehensions in it."""
    yield node
    if not isinstance(node, DEFINITIONS | ast.Lambda | _COMPREHENSIONS):
        for child in ast.iter_child_nodes(node):
            yield from own_scope(child)


def bound_names(statement: ast.AST) -> set[str]:
    """The names that a statement may give a new value to."""
    names = set()
    for node in own_scope(statement):
        if isinstance(node, DEFINITIONS):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


def free_names(node: ast.AST) -> Iterator[ast.Name]:
    """The places where a node reads a name from outside its own functions."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield node
    local: set[str] = set()
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, _FUNCTIONS):
        body = node.body if isinstance(node.body, list) else [node.body]
        defaults = [*node.args.defaults, *filter(None, node.args.kw_defaults)]
        for outside in [*getattr(node, "decorator_list", ()), *defaults]:
            yield from free_names(outside)
        local = {arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)}
        local = local.union(*map(bound_names, body))
        children = [*body]
    elif isinstance(node, _COMPREHENSIONS):
        local = local.union(*(bound_names(loop.target) for loop in node.generators))
    for child in children:
        yield from (name for name in free_names(child) if name.id not in local)


def _changed_names(statement: ast.stmt) -> set[str]:
    """The names whose objects a statement may change, as in `x[0] = 1` and `x.append(1)`."""
    names = set()
    for node in own_scope(statement):
        part: ast.AST
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            part = node.value.func
        elif isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            part = node
        else:
            continue
        if isinstance(part, ast.Attribute | ast.Subscript):
            while isinstance(part, ast.Attribute | ast.Subscript):
                part = part.value
            names |= {part.id} if isinstance(part, ast.Name) else set()
    return names


def needed(
    statements: Sequence[ast.stmt], names: Iterable[str], skip: Iterable[str] = ()
) -> dict[ast.stmt, set[str]]:
    """Find the statements that make the names what they are at the end, in their order.

    Each comes with the names that it is needed for. The names in `skip` are taken as given.
    """
    bound = [bound_names(statement) for statement in statements]
    changed = [_changed_names(statement) for statement in statements]
    found: dict[int, set[str]] = {}
    skipped, end = set(skip), len(statements)
    pending = {(name, end) for name in names}
    seen = set(pending)
    while pending:
        name, before = pending.pop()
        makers = []
        for index in reversed(range(before)):
            if name in bound[index] or name in changed[index]:
                makers.append(index)
            if name in bound[index] and isinstance(statements[index], IMPORTS):
                makers = [k for k in makers if name in bound[k]]  # `plt.plot()` does not make `plt`
                if isinstance(statements[index], ast.Import):  # `import a.b` adds to `import a`
                    makers += [k for k in range(index) if _imports_part(statements[k], name)]
                break
            if name in bound[index] and isinstance(statements[index], DEFINITIONS | ast.Assign):
                break
        for index in makers:
            found.setdefault(index, set()).add(name)
            # A function looks its globals up when it is called.
            is_late = any(
                isinstance(n, DEFINITIONS | ast.Lambda) for n in own_scope(statements[index])
            )
            for used in {each.id for each in free_names(statements[index])} - skipped:
                pending |= {(used, end if is_late else index)} - seen
            seen |= pending
    return {statements[index]: found[index] for index in sorted(found)}


def _imports_part(statement: ast.stmt, package: str) -> bool:
    return isinstance(statement, ast.Import) and any(
        alias.name.startswith(f"{package}.") and not alias.asname for alias in statement.names
    )
