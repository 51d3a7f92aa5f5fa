"""Finds the rules in the source, so that a test can compare them with their table."""

from importlib import import_module
from pkgutil import walk_packages

from pixelplan.diagnostics.rule import Rule


def rules_defined_in(package):
    modules = [import_module(found.name) for found in walk_packages(package.__path__, f"{package.__name__}.")]
    return {value for module in modules for value in vars(module).values() if isinstance(value, Rule)}
