"""Defines the options that the commands which build have in common."""

import re

import click


def _address(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    if typed and not re.fullmatch(r"https?://[\w.-]+(:\d+)?(/[\w.~%+/-]*)?", typed):
        raise click.BadParameter("Give the site's full address, such as https://example.github.io/plans/.")
    return f"{typed.rstrip('/')}/" if typed else None


site_url_option = click.option(
    "--site-url",
    metavar="URL",
    callback=_address,
    help="The site's public address. By default site_url in plans/_agency.yaml.",
)
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many sites to make at once. By default one for each core, up to 8.",
)
