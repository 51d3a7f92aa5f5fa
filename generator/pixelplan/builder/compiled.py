"""Compiled Jinja templates, kept between sites and between builds."""

from functools import cache
from pathlib import Path
from types import CodeType

from jinja2 import Environment
from jinja2.bccache import Bucket, BytecodeCache

from pixelplan.builder.cache_file import read_cached, write_cached
from pixelplan.builder.digest import digest


@cache
def compiled_templates(folder: Path) -> BytecodeCache:
    return _CompiledTemplates(folder)


class _CompiledTemplates(BytecodeCache):
    """Found by their text and not by their path, which differs for each site's copy."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded: dict[str, CodeType | None] = {}

    def get_bucket(self, environment: Environment, name: str, filename: str | None, source: str) -> Bucket:
        manner = repr((environment.autoescape, environment.trim_blocks))
        bucket = Bucket(environment, digest([name, source, manner]), "")
        self.load_bytecode(bucket)
        return bucket

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._loaded.get(bucket.key) or read_cached(self._folder / f"template-{bucket.key}")
        self._loaded[bucket.key] = bucket.code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._loaded[bucket.key] = bucket.code
        write_cached(self._folder / f"template-{bucket.key}", bucket.code)
