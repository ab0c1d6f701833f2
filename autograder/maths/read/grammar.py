"""The one grammar, and the tree that each of its rules builds."""

from dataclasses import replace
from functools import cache
from typing import Any

import lark

from autograder.maths.problems import Unreadable
from autograder.maths.read.calls import call, combine, loop, raise_to, subscripted
from autograder.maths.read.lexer import Token
from autograder.maths.tree import Node, node, number

# Every conflict is settled by shifting, so a sum sign or a power takes as much as it can.
GRAMMAR = """
items: item | items COMMA item
?item: logic
    | logic IF logic -> case
    | logic IF logic ELSE item -> conditional
    | logic OVER logic -> binary
    | logic OTHERWISE -> last_case
    | logic FOR LEAF IN logic -> generator
?logic: both | logic OR both -> binary
?both: relation | both AND relation -> binary
?relation: sum | relation RELATION sum -> relate
?sum: product | sum SIGN product -> binary
?product: signed | product TIMES signed -> binary | product factor -> juxtapose
?signed: factor | SIGN signed -> negate
?factor: postfix
    | postfix POWER signed -> power
    | FUNCTION signed -> bare_call
    | LOOP product -> loop
    | RANGE atom POWER atom product -> bounded_loop
?postfix: atom
    | postfix POSTFIX -> suffix
    | postfix SUBSCRIPT -> subscript
    | postfix METHOD OPEN [items] CLOSE -> method
?atom: LEAF -> leaf
    | OPEN items CLOSE -> group
    | BAR_OPEN sum BAR_CLOSE -> bars
    | CALL OPEN items CLOSE -> call
    | PAIR atom atom -> pair
%declare COMMA IF ELSE OTHERWISE FOR IN OR AND RELATION SIGN TIMES POWER FUNCTION LOOP RANGE
%declare POSTFIX SUBSCRIPT METHOD LEAF OPEN CLOSE BAR_OPEN BAR_CLOSE CALL PAIR OVER
"""


def _closed(tree: Node) -> Node:
    return replace(tree, closed=True)


def _listed(items: list[Node]) -> Node:
    """Items with commas between them: the cases of a piecewise form, or else a list."""
    if all(item.op == "cases" and not item.closed for item in items):
        return node("cases", *(arg for item in items for arg in item.args))
    return items[0] if len(items) == 1 else node("list", *items)


@lark.v_args(inline=True)
class _Builder(lark.Transformer):
    def items(self, first: Any, comma: Any = None, last: Any = None) -> list[Node]:
        return [first] if last is None else [*first, last]

    def case(self, value: Node, _: Any, condition: Node) -> Node:
        return node("cases", value, condition)

    def last_case(self, value: Node, _: Any) -> Node:
        return node("cases", value, number(1))

    def conditional(self, value: Node, _: Any, condition: Node, __: Any, other: Node) -> Node:
        rest = other.args if other.op == "cases" else (other, number(1))
        return node("cases", value, condition, *rest)

    def generator(self, body: Node, _: Any, index: Any, __: Any, source: Node) -> Node:
        return node("generator", body, index.value, source)

    def binary(self, left: Node, sign: Any, right: Node) -> Node:
        return combine(sign.value, left, right)

    def relate(self, left: Node, sign: Any, right: Node) -> Node:
        if left.op == "relation" and not left.closed:
            return node("relation", *left.args, right, value=(*left.value, sign.value))
        return node("relation", left, right, value=(sign.value,))

    def juxtapose(self, left: Node, right: Node) -> Node:
        return node("mul", left, right)

    def negate(self, sign: Any, operand: Node) -> Node:
        return node("neg", operand) if sign.value == "sub" else operand

    def power(self, base: Node, sign: Any, exponent: Node) -> Node:
        return raise_to(sign.value, base, exponent)

    def bare_call(self, function: Any, argument: Node) -> Node:
        return self.call(function, None, [argument], None)

    def call(self, function: Any, bracket: Any, arguments: list[Node], _: Any) -> Node:
        name, base, power = function.value
        if power == "-1" and name in ("sin", "cos", "tan"):
            name, power = "arc" + name, None
        result = call(name, [*arguments, base] if base else arguments, function.start_pos)
        if not power:
            return _closed(result) if name == "sqrt" and bracket is not None else result
        return node(
            "pow", result, node("neg", number(power[1:])) if "-" in power else number(power)
        )

    def method(self, owner: Node, method: Any, _: Any, arguments: Any, __: Any) -> Node:
        return call(method.value[0], [owner, *(arguments or [])], method.start_pos)

    def loop(self, sign: Any, body: Node) -> Node:
        kind, index = sign.value
        return loop(kind, index, body)

    def bounded_loop(self, sign: Any, low: Node, _: Any, high: Node, body: Node) -> Node:
        kind, index = sign.value
        return loop(kind, index, body, low, high)

    def suffix(self, operand: Node, mark: Any) -> Node:
        return node(mark.value, operand)

    def subscript(self, base: Node, script: Any) -> Node:
        return subscripted(base, script.value, script.start_pos)

    def leaf(self, token: Any) -> Node:
        return token.value

    def group(self, opener: Any, items: list[Node], _: Any) -> Node:
        if opener.value == "⟨":
            return call("matmul", items, opener.start_pos)
        if opener.value == "[" and len(items) == 1 and items[0].op == "list":
            return node("list", *items)
        return _closed(_listed(items))

    def bars(self, bar: Any, inside: Node, _: Any) -> Node:
        return node("abs" if bar.value == "|" else "norm", inside)

    def pair(self, command: Any, first: Node, second: Node) -> Node:
        if command.value == "root":
            if first == number(3):
                return node("cbrt", second)
            return _closed(node("pow", second, node("div", number(1), first)))
        return _closed(node(command.value, first, second))


class _NoLexer(lark.lexer.Lexer):
    """Tokens are fed in from outside, because they depend on the item's symbols."""

    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, *state: Any) -> Any:
        return iter(())


@cache
def _parser() -> lark.Lark:
    return lark.Lark(GRAMMAR, start="items", parser="lalr", lexer=_NoLexer, transformer=_Builder())


def parse(tokens: list[Token], end: int) -> Node:
    """Build the tree of the tokens. `end` is where to point if they stop too soon."""
    parser = _parser().parse_interactive("")
    for kind, value, position, _ in [*tokens, Token("$END", None, end)]:
        token = lark.Token(kind, "", position)
        token.value = value
        try:
            result = parser.feed_token(token)
        except lark.UnexpectedToken as error:
            if kind == "$END":
                raise Unreadable("The answer stops before it is complete.", end) from None
            if "LEAF" in error.expected and "TIMES" not in error.expected:
                raise Unreadable("A number or a symbol is missing here.", position) from None
            raise Unreadable("This does not fit here.", position) from None
    return _listed(result)
