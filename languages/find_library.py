"""Prints, as JSON, the version of an installed library and the files and folders that importing it needs."""

import importlib.util
import json
import os
import re
import sys
from importlib import metadata


def distribution(name):
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return None


def providers(name):
    """A library goes by the name that installs it (scikit-learn), or the one that imports it (sklearn)."""
    if found := distribution(name):
        return [found]
    by_module = getattr(metadata, "packages_distributions", dict)()
    return [found for found in map(distribution, by_module.get(name, [])) if found]


def module_paths(name):
    spec = importlib.util.find_spec(name) if name.isidentifier() else None
    if not spec:
        return []
    return list(spec.submodule_search_locations or ([spec.origin] if spec.has_location else []))


def own_paths(dist):
    # Some systems strip the list of files.
    tops = {file.parts[0] for file in dist.files or [] if file.parts[0] not in ("..", "/", "__pycache__")}
    modules = (dist.read_text("top_level.txt") or "").split() + [dist.metadata["Name"].replace("-", "_")]
    paths = [dist.locate_file(top) for top in tops] + [getattr(dist, "_path", "")]
    return [str(path) for path in paths] + [path for name in modules for path in module_paths(name)]


def needed(dist):
    lines = [line for line in dist.requires or [] if not re.search(r"\bextra\s*==", line)]
    return [found for line in lines if (found := distribution(re.match(r"[\w.-]+", line)[0]))]


def find(name):
    del sys.path[0]
    waiting = providers(name)
    version = waiting[0].version if waiting else ""
    paths, seen = module_paths(name), set()
    while waiting:
        dist = waiting.pop()
        if dist.metadata["Name"] not in seen:
            seen.add(dist.metadata["Name"])
            paths += own_paths(dist)
            waiting += needed(dist)
    return {"version": version, "paths": sorted({path for path in paths if os.path.exists(path)})}


print(json.dumps(find(sys.argv[1])))
