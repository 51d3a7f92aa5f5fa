"""Removes from a syntax tree the branches for features that a plan does not use."""

from typing import Any

from calmjs.parse.asttypes import BinOp, Block, Conditional, Identifier, If
from calmjs.parse.asttypes import Node as TreeNode

from pixelplan.render.browser.features import FEATURE_NAME, Features

Node = Any


def resolve_features(node: Node, features: Features) -> None:
    """Changes the tree in place, so that no test of a feature is left in it."""
    for field, child in vars(node).items():
        if isinstance(child, list):
            child[:] = [kept for item in child if (kept := _resolved(item, features)) is not None]
        elif isinstance(child, TreeNode):
            kept = _resolved(child, features)
            setattr(node, field, Block([]) if kept is None else kept)


def _resolved(node: Node, features: Features) -> Node:
    if not isinstance(node, TreeNode):
        return node
    resolve_features(node, features)
    if not isinstance(node, If | Conditional) or not (name := _feature_in(node.predicate)):
        return node
    if name not in features:
        return node.alternative
    if isinstance(node.predicate, Identifier):
        return node.consequent
    node.predicate = _without_first(node.predicate)
    return node


def _feature_in(condition: Node) -> str | None:
    """Names the feature that a condition is, or that it starts with before an `&&`."""
    match condition:
        case BinOp(op="&&"):
            return _feature_in(condition.left)
        case Identifier() if FEATURE_NAME.fullmatch(condition.value):
            return str(condition.value)
    return None


def _without_first(condition: Node) -> Node:
    if isinstance(condition.left, Identifier):
        return condition.right
    return BinOp("&&", _without_first(condition.left), condition.right)
