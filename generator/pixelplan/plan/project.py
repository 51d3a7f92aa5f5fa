"""Finds a project's folders and plan files, and names them."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from pixelplan.diagnostics.suggest import did_you_mean
from pixelplan.errors import WrongCallError
from pixelplan.plan.slug import is_folder_name, slugify

ENDINGS = (".yaml", ".yml")


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def at(cls, folder: Path) -> "Project":
        if not (folder / "plans").is_dir():
            above = next((root for root in folder.resolve().parents if any(root.glob("plans/*.y*ml"))), None)
            fix = (
                f"Run this in {above}, or name that folder with --project."
                if above
                else "Name a project with --project DIR, or start one with: pixelplan init DIR"
            )
            raise WrongCallError(f"There is no plans/ folder in {folder.resolve()}. {fix}")
        return cls(folder.resolve())

    @property
    def plans_folder(self) -> Path:
        return self.root / "plans"

    @property
    def agency_file(self) -> Path:
        usual, other = (self.plans_folder / f"_agency{ending}" for ending in ENDINGS)
        return other if other.exists() and not usual.exists() else usual

    @property
    def approvals_folder(self) -> Path:
        return self.plans_folder / "approvals"

    @property
    def checks_folder(self) -> Path:
        return self.plans_folder / "checks"

    def checks_file(self, slug: str) -> Path:
        return self.checks_folder / f"{slug}.yaml"

    def plan_files(self) -> list[Path]:
        # Editors leave lock files that start with `.` or `~`.
        return sorted(
            file
            for file in self.plans_folder.iterdir()
            if file.suffix.lower() in ENDINGS and not file.name.startswith(("_", ".", "~"))
        )

    def plan_file(self, client: str) -> Path:
        """Finds the plan that a CLIENT argument names: by its slug, or by its file's name or path."""
        files = self.plan_files()
        typed = Path(client).name if Path(client).suffix.lower() in ENDINGS else client
        for plain in (str, _caseless):
            for file in files:
                if plain(typed) in map(plain, (slug_of(file), file.stem, file.name)):
                    return file
        hint = did_you_mean(client, map(slug_of, files)) if files else 'Add one with: pixelplan new "Name"'
        raise WrongCallError(f"There is no client {client!r} in {self.plans_folder}. {hint}")

    def name_of(self, file: Path) -> str:
        """Gives a file's name as findings show it: relative to the project, with forward slashes."""
        shown = file.relative_to(self.root) if file.is_relative_to(self.root) else file
        return from_system(shown.as_posix())


def slug_of(plan_file: Path) -> str:
    stem = from_system(plan_file.stem)
    return stem if is_folder_name(stem) else slugify(stem)


def from_system(name: str) -> str:
    """Turns a file name or an argument into printable text, whatever the locale."""
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
