import hashlib

import pytest

from support.builds import OUTPUTS, cold_output, differences, output, tree


def digests(files):
    return {name: content and hashlib.sha256(content).digest() for name, content in files.items()}


def sources(root):
    made = (*OUTPUTS, ".pixelplan")
    return tuple(item for item in tree(root).items() if item[0].split("/")[0] not in made)


@pytest.fixture(scope="session")
def differences_from_cold(built):
    """Lists where a project's output differs from a first build's. Equal sources are built only once."""
    cold = {sources(built): digests(output(built))}

    def differences_from_cold(root):
        key = sources(root)
        if key not in cold:
            cold[key] = digests(cold_output(root))
        return differences(digests(output(root)), cold[key])

    return differences_from_cold
