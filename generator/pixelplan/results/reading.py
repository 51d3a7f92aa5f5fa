"""Opens a client's file in plans/checks/."""

from pixelplan.plan.project import Project
from pixelplan.results.parse import MOST_BYTES, damaged, parse_checks
from pixelplan.results.record import CheckFile


def read_checks(project: Project, slug: str) -> CheckFile | None:
    """Gives what the file holds, whoever's it is, or None if there is none. Raises InvalidPlansError."""
    file = project.checks_file(slug)
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        fix = "Make it a file that you may read, or move it away."
        raise damaged(project.name_of(file), 1, f"it cannot be opened ({error.strerror})", fix) from None
    return parse_checks(content, project.name_of(file))
