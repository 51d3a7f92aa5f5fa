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
    For,
    FuncBase,
    GroupingOp,
    Identifier,
    If,
    Return,
    String,
    UnaryExpr,
    VarDecl,
    VarStatement,
    While,
)

Node = Any

# How tightly each kind of expression binds. All others bind more tightly than these.
_LIST, _ASSIGNMENT, _OR, _AND, _TIGHT = range(5)
_UNDEFINED = Identifier("undefined")


def shorten(node: Node) -> None:
    """Shortens the tree in place, from the inside out."""
    for child in node:
        shorten(child)
    if isinstance(node, FuncBase):
        node.elements = _folded(_with_one_var(node.elements), ends_function=True)
    elif isinstance(node, Block):
        node.children()[:] = _folded(node.children(), ends_function=False)
    elif isinstance(node, For | While):
        node.statement = _as_expression(node.statement)
    elif isinstance(node, BinOp) and node.op == "||":
        # The formatter brackets `&&` here, for the reader.
        node.left, node.right = map(_unbracketed_and, (node.left, node.right))


def _with_one_var(statements: list[Node]) -> list[Node]:
    """Moves the later `var`s' names into the first. They become assignments, which can be joined."""
    body: list[Node] = []
    first = None
    for statement in statements:
        if not isinstance(statement, VarStatement):
            body.append(statement)
        elif first is None:
            body.append(first := statement)
        elif body[-1] is first:
            first.children().extend(statement.children())
        else:
            for each in statement.children():
                first.children().append(VarDecl(each.identifier))
                if each.initializer:
                    body.append(
                        ExprStatement(Assign("=", Identifier(each.identifier.value), each.initializer))
                    )
    return body


def _unbracketed_and(node: Node) -> Node:
    match node:
        case GroupingOp(expr=BinOp(op="&&")):
            return node.expr
    return node


def _folded(statements: list[Node], *, ends_function: bool) -> list[Node]:
    """Joins each statement to what follows it where it can, and so works backwards."""
    body: list[Node] = []
    for statement in map(_as_expression, reversed(statements)):
        if body and (both := _joined(statement, body[0], ends_function=ends_function and len(body) == 1)):
            body[0] = both
        else:
            body.insert(0, statement)
    return body


def _joined(first: Node, second: Node, *, ends_function: bool) -> Node:
    match first, second:
        case ExprStatement(expr=String()), _:  # Such as 'use strict'.
            return None
        case ExprStatement(), ExprStatement() | Return() if second.expr:
            return type(second)(Comma(first.expr, second.expr))
        case If(alternative=None, consequent=Return(expr=None)), ExprStatement() if ends_function:
            return ExprStatement(_unless(first.predicate, second.expr))
        case If(alternative=None, consequent=Return()), Return():
            return Return(_either(first.predicate, _result(first.consequent), _result(second)))
        case If(alternative=None, consequent=Return()), If(alternative=None, consequent=Return()) if (
            ends_function
        ):
            last = Return(_either(second.predicate, _result(second.consequent), _UNDEFINED))
            return _joined(first, last, ends_function=True)
    return None


def _result(statement: Node) -> Node:
    return statement.expr or _UNDEFINED


def _as_expression(statement: Node) -> Node:
    """Turns a block or an `if` that holds only expressions into one. Any other statement stays."""
    match statement, list(statement):
        case Block(), [ExprStatement() as only]:
            return only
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
    if _is_negation(condition):
        return _either(condition.value, otherwise, then)
    return Conditional(
        _operand(condition, _OR), _operand(then, _ASSIGNMENT), _operand(otherwise, _ASSIGNMENT)
    )


def _is_negation(node: Node) -> bool:
    return isinstance(node, UnaryExpr) and node.op == "!"


def _operand(node: Node, least: int) -> Node:
    """Puts an expression in brackets if it binds less tightly than its place needs."""
    binding = _TIGHT
    if isinstance(node, Comma):
        binding = _LIST
    elif isinstance(node, Assign | Conditional):
        binding = _ASSIGNMENT
    elif isinstance(node, BinOp):
        binding = {"||": _OR, "&&": _AND}.get(node.op, _TIGHT)
    return node if binding >= least else GroupingOp(node)
