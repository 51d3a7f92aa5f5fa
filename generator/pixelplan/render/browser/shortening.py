"""Rewrites a syntax tree's plain statements as the shorter expressions that do the same.

So the source can keep its guard clauses, and the block still fit the site builders' limits.
"""

from typing import Any

from calmjs.parse.asttypes import (
    Assign,
    BinOp,
    Block,
    Comma,
    Conditional,
    ExprStatement,
    FuncBase,
    GroupingOp,
    If,
    Return,
    UnaryExpr,
    VarStatement,
)

Node = Any

# How tightly each kind of expression binds. All others bind more tightly than these.
_LIST, _ASSIGNMENT, _OR, _AND, _TIGHT = range(5)


def shorten(node: Node) -> None:
    """Changes each function in the tree."""
    for child in node:
        shorten(child)
    if isinstance(node, FuncBase):
        node.elements = _function_body(node.elements)


def _function_body(statements: list[Node]) -> list[Node]:
    """Works backwards, as a statement is joined to what follows it."""
    body: list[Node] = []
    for statement in map(_as_expression, reversed(statements)):
        if body and (both := _joined(statement, body[0], ends_function=len(body) == 1)):
            body[0] = both
        else:
            body.insert(0, statement)
    return body


def _joined(first: Node, second: Node, *, ends_function: bool) -> Node:
    match first, second:
        case VarStatement(), VarStatement():
            return VarStatement(first.children() + second.children())
        case ExprStatement(), ExprStatement() | Return() if second.expr:
            return type(second)(Comma(first.expr, second.expr))
        case If(alternative=None, consequent=Return(expr=None)), ExprStatement() if ends_function:
            return ExprStatement(_unless(first.predicate, second.expr))
        case If(alternative=None, consequent=Return()), Return() if first.consequent.expr and second.expr:
            return Return(_either(first.predicate, first.consequent.expr, second.expr))
    return None


def _as_expression(statement: Node) -> Node:
    """A block or an `if` that holds only expressions becomes one. Any other statement stays."""
    if isinstance(statement, Block):
        parts = [_as_expression(part) for part in statement.children()]
        if parts and all(isinstance(part, ExprStatement) for part in parts):
            return _function_body(parts)[0]
    if isinstance(statement, If):
        then = _as_expression(statement.consequent)
        otherwise = statement.alternative and _as_expression(statement.alternative)
        if isinstance(then, ExprStatement) and not otherwise:
            return ExprStatement(_when(statement.predicate, then.expr))
        if isinstance(then, ExprStatement) and isinstance(otherwise, ExprStatement):
            return ExprStatement(_either(statement.predicate, then.expr, otherwise.expr))
    return statement


def _when(condition: Node, effect: Node) -> Node:
    if _is_negation(condition):
        return _unless(condition.value, effect)
    return BinOp("&&", _operand(condition, _AND), _operand(effect, _AND))


def _unless(condition: Node, effect: Node) -> Node:
    if _is_negation(condition):
        return _when(condition.value, effect)
    return BinOp("||", _operand(condition, _OR), _operand(effect, _OR))


def _either(condition: Node, then: Node, otherwise: Node) -> Node:
    return Conditional(
        _operand(condition, _OR), _operand(then, _ASSIGNMENT), _operand(otherwise, _ASSIGNMENT)
    )


def _is_negation(node: Node) -> bool:
    return isinstance(node, UnaryExpr) and node.op == "!"


def _operand(node: Node, least: int) -> Node:
    """In brackets, if it binds less tightly than its place needs."""
    binding = _TIGHT
    if isinstance(node, Comma):
        binding = _LIST
    elif isinstance(node, Assign | Conditional):
        binding = _ASSIGNMENT
    elif isinstance(node, BinOp):
        binding = {"||": _OR, "&&": _AND}.get(node.op, _TIGHT)
    return node if binding >= least else GroupingOp(node)
