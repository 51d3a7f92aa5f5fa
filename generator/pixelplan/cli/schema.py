"""`pixelplan schema`: prints a JSON Schema for editors."""

from pathlib import Path

import click

from pixelplan.check.project import check_agency
from pixelplan.check.project_version import open_project
from pixelplan.reader.keys.schema import agency_schema, plan_schema


@click.command()
@click.option("--agency", is_flag=True, help="Describe plans/_agency.yaml instead of a client's plan.")
@click.pass_obj
def schema(folder: Path, agency: bool) -> None:
    """Print a JSON Schema of plans, for editors.

    Inside a project, keys that the agency's defaults supply are not marked as required.
    """
    in_project = (folder / "plans").is_dir()
    inherited = check_agency(open_project(folder)).agency.defaults if in_project else {}
    click.echo(agency_schema() if agency else plan_schema(inherited), nl=False)
