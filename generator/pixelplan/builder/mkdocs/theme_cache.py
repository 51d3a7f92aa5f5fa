"""Spares each site the work of listing and compiling Material's templates again."""

import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs.theme import Theme

from pixelplan.builder.compiled import compiled_templates


def share_templates(theme: Theme, cache_folder: Path) -> None:
    environment = theme.get_env()
    environment.loader = _ThemeLoader(theme.dirs, theme.custom_dir)
    environment.bytecode_cache = compiled_templates(cache_folder)
    theme.get_env = lambda: environment  # type: ignore[method-assign]


class _ThemeLoader(FileSystemLoader):
    def __init__(self, folders: list[str], overrides: str | None) -> None:
        super().__init__(folders)
        self._overrides = overrides

    def list_templates(self) -> list[str]:
        lists = [_names(top) if top == self._overrides else _installed_names(top) for top in self.searchpath]
        return sorted({name for names in lists for name in names})

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, file, is_current = super().get_source(environment, template)
        if template.endswith(".html") and not (self._overrides and file.startswith(self._overrides)):
            source = re.sub(r"\n +", "\n", source)  # Material's indentation is two fifths of a short page.
        return source, file, is_current


def _names(top: str) -> list[str]:
    """MkDocs copies nothing from dot-folders, and Material keeps over ten thousand icons in one."""
    names = []
    for folder, folders, files in os.walk(top):
        folders[:] = [name for name in folders if not name.startswith(".")]
        names += [Path(folder, name).relative_to(top).as_posix() for name in files]
    return names


_installed_names = cache(_names)
